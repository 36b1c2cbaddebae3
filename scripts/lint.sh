#!/usr/bin/env bash
# Checks the format and lints all code. Needs the build that ./test.sh makes.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/setup.sh
install_packages clang-format clang-tidy shellcheck git jq

# Deliberately faulty solutions are data.
sources() {
    git ls-files -co --exclude-standard -- "$@" |
        grep -Ev '/submissions/(wrong_answer|time_limit_exceeded|run_time_error|rejected)/'
}

sources '*.[ch]pp' '*.c' | xargs clang-format --dry-run --Werror
sources '*.sh' .ci/run | xargs shellcheck --external-sources

# One clang-tidy command a line: what the build compiles, then the programs that olymp builds.
{
    jq -r '.[].file | "-p build-sanitize " + @sh' build-sanitize/compile_commands.json
    sources 'problems/*.cpp' | grep -v /submissions/ |
        sed -E 's|^(problems/[^/]+)/.*|& -- -std=c++20 -I. -I\1/common|'
} | xargs -L 1 -P "$(nproc)" clang-tidy --quiet --config-file=.clang-tidy 2>&1 |
    sed '/^[0-9]* warnings\? generated\.$/d'
