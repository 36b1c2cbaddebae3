#!/usr/bin/env bash
# Builds the benchmarks and runs those named, or all but `serve`. Use a quiet machine.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/setup.sh
install_packages bubblewrap time python3 unzip
build build
if [[ ${1-} == serve ]]; then
    PYTHONPATH=tests/web exec /usr/bin/python3 -B bench/serving.py
fi
ninja -C build olymp-bench >&2
exec build/bin/olymp-bench "$@"
