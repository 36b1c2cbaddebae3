# shellcheck shell=bash
# Shared by the scripts that set things up. They run from the project's root, and say what they
# are doing on standard error.

build_packages=(g++ cmake ninja-build mold libcli11-dev libfmt-dev libyaml-dev
    nlohmann-json3-dev libsodium-dev libseccomp-dev libmd4c-dev libmd4c-html0-dev libsqlite3-dev
    libpq-dev libpugixml-dev libminizip-dev zlib1g-dev libkainjow-mustache-dev
    libidn2-dev libjs-katex libjs-codemirror)
# shellcheck disable=SC2034  # used by the scripts that source this one
test_packages=(libgtest-dev libgmock-dev python3 pypy3 fp-compiler default-jdk-headless golang-go
    bsdutils util-linux chromium chromium-driver python3-selenium postgresql python3-psycopg2 curl)

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu; going on as if these are installed: $*" >&2
        return
    fi
    local installed package missing=() sudo=()
    installed=$(dpkg-query -W -f='<${db:Status-Status} ${Package}>' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $installed == *"<installed $package>"* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Ask an administrator to run: apt-get install ${missing[*]}" >&2
            exit 3
        fi
        sudo=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq </dev/null >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Debian 12's default Boost is older than Boost.URL.
boost_url_package() {
    if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
        echo libboost-url1.81-dev
    else
        echo libboost-url-dev
    fi
}

# build FOLDER [CMAKE_OPTION...]
build() {
    local folder=$1
    shift
    install_packages "${build_packages[@]}" "$(boost_url_package)"
    if [[ ! -f $folder/build.ninja || $# -gt 0 ]]; then
        cmake -S . -B "$folder" -G Ninja --log-level=WARNING "$@" </dev/null >&2
    fi
    # A compiler takes about a gigabyte, so no more of them than there are cores.
    ninja -C "$folder" -j "$(nproc)" </dev/null | sed -u '/^ninja: [En]/d; /Re-checking globbed/d' >&2
}
