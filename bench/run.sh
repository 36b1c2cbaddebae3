#!/usr/bin/env bash
# Builds the benchmarks and runs those named, or all. Use a quiet machine.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/setup.sh
install_packages bubblewrap time python3
build build
ninja -C build olymp-bench >&2
exec build/bin/olymp-bench "$@"
