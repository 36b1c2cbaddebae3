#!/usr/bin/env bash
# Installs what is missing, builds olymp and runs it. With no arguments, judges the model solutions.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
(
    cd "$root"
    source scripts/setup.sh
    build build
) || exit 3
exec "$root/build/olymp" "${@:-demo}"
