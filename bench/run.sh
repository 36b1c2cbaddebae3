#!/usr/bin/env bash
# Builds the benchmarks and runs those named, or all but `serve`, `pages`, `crowding`, `load` and
# `first-judging`. Use a quiet machine.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/setup.sh
install_packages bubblewrap time python3 unzip zip postgresql python3-psycopg2
build build
case ${1-} in
serve) PYTHONPATH=tests/web exec /usr/bin/python3 -B bench/serving.py ;;
pages) PYTHONPATH=tests/web exec /usr/bin/python3 -B bench/pages.py ;;
crowding) PYTHONPATH=tests/web exec /usr/bin/python3 -B bench/crowding.py "${@:2}" ;;
load) PYTHONPATH=tests/web exec /usr/bin/python3 -B bench/oversubscribed.py "${@:2}" ;;
first-judging) exec /usr/bin/python3 -B bench/first_judging.py "${@:2}" ;;
esac
ninja -C build olymp-bench >&2
exec build/bin/olymp-bench "$@"
