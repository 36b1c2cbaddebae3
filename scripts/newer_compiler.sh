#!/usr/bin/env bash
# Builds olymp with a g++ of the given version, 14 by default, from conda-forge, and judges the
# model solutions with it. Needs micromamba, unless the system's g++ is that new already.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/setup.sh
version=${1:-14}
if (($(g++ -dumpversion) >= version)); then exit 0; fi

folder=$PWD/build-g++$version
if [[ ! -x $folder/compiler/bin/g++ ]]; then
    micromamba create --yes --quiet --prefix "$folder/compiler" --channel conda-forge "gxx=$version"
fi
# It takes the system's libraries in place of its own small set.
system=$(g++ -print-multiarch)
export CXXFLAGS="${CXXFLAGS:-} --sysroot=/ -idirafter /usr/include/$system -B/usr/lib/$system"
# Unoptimised, which is quicker, and because the optimiser raises false alarms inside fmt 9.
CXX=$folder/compiler/bin/g++ build "$folder" -DCMAKE_BUILD_TYPE=None
XDG_CACHE_HOME=$PWD/build-sanitize/test-home/cache "$folder/olymp" demo
