# Sourced by the other scripts: installs what is missing and builds, reporting on standard error.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

app_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-3d-dev libqt6opengl6-dev qt6-tools-dev
    qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libgl1-mesa-dri libeigen3-dev
    libqcustomplot-dev libassimp-dev zlib1g-dev libminizip-dev libtbb-dev libhwy-dev fonts-inter fonts-stix fonts-noto-cjk fonts-dejavu-core)
test_packages=(pkg-config libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libosmesa6-dev xvfb xauth
    libembree-dev librsvg2-bin poppler-utils ffmpeg locales)
lint_packages=(git clang-format-16 clang-tidy-16 python3)

install_missing() {
    command -v dpkg-query >/dev/null || return 0 # elsewhere, CMake names what it cannot find
    local package missing=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure [CMAKE OPTIONS]
configure() {
    cmake -S "$root" --preset release --log-level=WARNING "$@" >/dev/null
}

# build TARGET...
build() {
    [[ -f $root/build/build.ninja ]] || configure
    # Quiet when there is nothing to do. The source lists are checked on every run, which is not news.
    CCACHE_BASEDIR=$root cmake --build "$root/build" --parallel "$(nproc)" --target "$@" |
        sed -u -e '/Re-checking globbed directories/d' -e '/^ninja: no work to do/d' >&2
}

build_with_tests() {
    install_missing "${app_packages[@]}" "${test_packages[@]}"
    grep -qs '^BARYLAB_TESTS:BOOL=ON' "$root/build/CMakeCache.txt" || configure -DBARYLAB_TESTS=ON
    build "$@"
}
