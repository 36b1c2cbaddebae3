#!/usr/bin/env bash
# Installs what is missing, builds olymp with and without sanitizers, and runs every test.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")"
source scripts/setup.sh
install_packages "${test_packages[@]}"
build build
build build-sanitize -DOLYMP_TESTS=ON -DOLYMP_SANITIZE=ON

export XDG_CACHE_HOME=$PWD/build-sanitize/test-home/cache
build/olymp prepare
build/olymp verify
ctest --test-dir build-sanitize --output-on-failure --no-tests=error --parallel "$(nproc)"
tests/installed.sh
