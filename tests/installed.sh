#!/usr/bin/env bash
# Tries both kinds of installation away from the checkout and, if we are root, as an ordinary user.
# Needs the builds that ./test.sh makes.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
checkout=$PWD
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

fail() {
    echo "The installed olymp $1" >&2
    exit 1
}

expect_pages() {
    local log url path
    log=$(mktemp -p "$home")
    "${ordinary[@]}" setpriv --pdeathsig TERM timeout 60 "$1" serve --port 0 --data "$home/data" 2>"$log" &
    until url=$(grep -Po 'problems at \K\S+' "$log"); do
        kill -0 $! || fail "does not serve: $(<"$log")"
        sleep 0.05
    done
    for path in / /problems/tiles /static/main.js; do
        curl --noproxy '*' -fsS -o /dev/null "$url$path" || fail "does not serve $path"
    done
    kill $!
}

scripts/package.sh
cmake --install build --prefix "$home/first-place" >/dev/null
mv "$home/first-place" "$home/prefix"
dpkg-deb --extract build/olymp_*.deb "$home/deb"
[[ $(dpkg-deb --field build/olymp_*.deb Depends) == *g++*libmd4c* ]] || fail "lacks a dependency"
if grep -rlF "$checkout" "$home" || [[ -n $(find "$home" -type l -lname '/*') ]]; then
    fail "refers to the checkout"
fi
cp build-sanitize/bin/olymp-tests "$home/prefix/bin"

ordinary=(env -u XDG_CONFIG_HOME "HOME=$home" "XDG_CACHE_HOME=$home/prefix/test-home/cache")
if ((EUID == 0)); then
    mkdir "$home/prefix/test-home"
    chown 65534:65534 "$home" "$home/prefix/test-home"
    ordinary+=(setpriv --reuid 65534 --regid 65534 --clear-groups)
fi
cd "$home"

# The sandbox's tests, here on the optimised build.
printf 'GTEST_SHARD_INDEX=%s\n' 0 1 | xargs -P 2 -I {} \
    env {} GTEST_TOTAL_SHARDS=2 "${ordinary[@]}" prefix/bin/olymp-tests --gtest_brief=1 \
    --gtest_filter='Verdicts.*:Habits.*:Containment.*:Lifetime.*:Languages.*'

for prefix in "$home/prefix" "$home/deb/usr"; do
    olymp=$prefix/bin/olymp
    "${ordinary[@]}" "$olymp" judge dragons "$prefix/share/olymp/problems/dragons/submissions/accepted/model.cpp"
    "${ordinary[@]}" "$olymp" new own
    rm -r own
    expect_pages "$olymp"
    [[ -f $prefix/lib/systemd/system/olymp.service ]] || fail "has no systemd unit"
    # shellcheck source=packaging/completion.bash
    source "$prefix/share/bash-completion/completions/olymp"
    COMP_LINE="olymp judge dra" COMP_POINT=15 _olymp "$olymp"
    [[ ${COMPREPLY[*]} == dragons ]] || fail "does not complete a problem's id"
done
