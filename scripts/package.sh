#!/usr/bin/env bash
# Builds build/olymp_VERSION_ARCHITECTURE.deb, for the release of Debian or Ubuntu that it runs on.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/setup.sh
install_packages dpkg-dev file
build build
cd build
rm -f olymp_*.deb
cpack >&2
