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

# The sandbox's tests again, on the optimised build and, if we are root, as an ordinary user.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -rL build/{bin,libexec,share} "$copy"
cp build-sanitize/bin/olymp-tests "$copy/bin"
ordinary=()
if ((EUID == 0)); then
    chown -R 65534:65534 "$copy"
    ordinary=(setpriv --reuid 65534 --regid 65534 --clear-groups)
fi
cd "$copy"
"${ordinary[@]}" bin/olymp-tests --gtest_brief=1 \
    --gtest_filter='Verdicts.*:Habits.*:Containment.*:Lifetime.*:Languages.*'
