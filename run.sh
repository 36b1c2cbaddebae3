#!/usr/bin/env bash
# Installs what is missing, builds olymp and runs it. With no arguments, judges the model solutions.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
(
    cd "$root"
    source scripts/setup.sh
    [[ -e build/bin/olymp ]] && fresh=false || fresh=true
    build build
    # Failing to precompile headers only costs speed.
    if $fresh; then build/olymp prepare cpp || true; fi
) || exit 3
exec "$root/build/olymp" "${@:-demo}"
