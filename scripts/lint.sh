#!/usr/bin/env bash
# Checks the format and lints all code. Needs the build that ./test.sh makes.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/setup.sh
install_packages clang-format clang-tidy shellcheck flake8 mypy checkstyle eslint node-typescript git jq

# Deliberately faulty solutions are data.
sources() {
    git ls-files -co --exclude-standard -- "$@" |
        grep -Ev '^bench/wrong/|/submissions/(wrong_answer|time_limit_exceeded|run_time_error|rejected)/'
}

# For linters that report a fault without failing.
expect_none() {
    if grep "$1"; then return 1; fi
}

sources '*.[ch]pp' '*.[ch]' | xargs clang-format --dry-run --Werror
sources '*.sh' '*.bash' .ci/run packaging/postinst | xargs shellcheck --external-sources

sources '*.py' | xargs /usr/bin/flake8 --max-line-length 100
sources '*.py' | grep -v '^tests/' | MYPYPATH=tests/web xargs -n 1 /usr/bin/mypy --strict --no-error-summary
tsc -p web
# The default format needs packages that Debian only recommends.
NODE_PATH=/usr/share/nodejs eslint --format unix web/static
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
sources '*.java' | xargs javac -Xlint:all -Werror -d "$scratch"
sources '*.java' | xargs checkstyle -c /google_checks.xml | expect_none '^\['
sources '*.go' | xargs gofmt -d | expect_none .
sources '*.go' | xargs -n 1 go vet
sources '*.pas' | xargs -n 1 fpc -l- -v0ewn -Sewn -FE"$scratch" -Fulanguages/pascal
sources '*.dpr' | xargs -n 1 fpc -l- -v0ewn -Sewn -FE"$scratch" -Mdelphi
g++ -std=c++11 -Wall -Wextra -Wshadow -Werror -fsyntax-only -include jurylib/testlib.h -x c++ /dev/null

# One clang-tidy command a line: what the build compiles, then the programs that olymp builds.
{
    jq -r '.[].file | "-p build-sanitize " + @sh' build-sanitize/compile_commands.json
    sources '*.c' | sed 's|$| -- -std=c17|'
    sources 'problems/*.cpp' 'templates/*.cpp' | grep -v /submissions/ |
        sed -E 's#^((problems|templates)/[^/]+)/.*#& -- -std=c++20 -I. -I\1/common#'
} | xargs -L 1 -P "$(nproc)" clang-tidy --quiet --config-file=.clang-tidy 2>&1 |
    sed '/^[0-9]* warnings\? generated\.$/d'
