# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# What the scripts here share. Source it from bash.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

die() {
  echo "error: $*" >&2
  exit 1
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    die "there is no sudo; run this as root: $*"
  fi
}

# One source that is out of reach need not stop an install from the others.
update_apt() {
  [ -n "${is_apt_updated:-}" ] || as_root apt-get update -qq || true
  is_apt_updated=1
}

# Installs those of the apt packages that are missing.
install_packages() {
  local missing=() package
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing: ${missing[*]}"
  update_apt
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

has_mlir() { [ -f "$1/lib/cmake/mlir/MLIRConfig.cmake" ]; }

# The releases of MLIR that are supported, the newest first.
versions=(23 22 21 20 19)

# Sets `prefix` to the place of the newest of those that apt offers.
choose_package() {
  local version
  update_apt
  for version in "${versions[@]}"; do
    if [[ $(LC_ALL=C apt-cache policy "libmlir-$version-dev") =~ Candidate:\ [0-9] ]]; then
      prefix=/usr/lib/llvm-$version
      return
    fi
  done
  die "apt offers none of libmlir-19-dev to libmlir-23-dev. Install one of those" \
    "versions of MLIR in another way, and set MLIR_PREFIX to its folder."
}

# Sets `prefix` to the MLIR that MLIR_PREFIX names, or to one that is installed,
# or to the newest that apt offers, which it installs. The arguments are more apt
# packages that are needed.
set_up() {
  local packages=(g++ cmake ninja-build libzstd-dev zlib1g-dev "$@") candidate
  prefix=${MLIR_PREFIX:-}
  if [ -d "$prefix" ]; then
    prefix=$(cd "$prefix" && pwd)
  elif [ -z "$prefix" ]; then
    for candidate in "${CONDA_PREFIX:-}" "${versions[@]/#//usr/lib/llvm-}" /usr/local; do
      if [ -n "$candidate" ] && has_mlir "$candidate"; then
        prefix=$candidate
        break
      fi
    done
  fi

  if has_apt; then
    [ -n "$prefix" ] || choose_package
    if [[ $prefix =~ ^/usr/lib/llvm-([0-9]+)$ ]]; then
      local version=${BASH_REMATCH[1]}
      packages+=("llvm-$version-dev" "libmlir-$version-dev" "mlir-$version-tools")
    fi
    install_packages "${packages[@]}"
  elif [ -z "$prefix" ] || ! command -v cmake >/dev/null || ! command -v ninja >/dev/null; then
    die "this needs a C++17 compiler, CMake 3.20, Ninja, and MLIR 19 to 23 with its" \
      "headers and CMake files; the tests also need lit, FileCheck and GoogleTest." \
      "Install them, and set MLIR_PREFIX to the folder that MLIR is installed in."
  fi
  has_mlir "$prefix" || die "$prefix has no lib/cmake/mlir/MLIRConfig.cmake"
  echo "Using the MLIR in $prefix"
}

# Installs MLIR $2 from conda-forge, and the packages that follow, into the folder $1.
install_from_conda() {
  has_mlir "$1" || micromamba create -y -q -p "$1" -c conda-forge \
    "mlir=$2" "llvmdev=$2" lit zstd zlib libxml2 "${@:3}"
}

# What the Python tests need beside MLIR 19, the one for which conda-forge has bindings.
# shellcheck disable=SC2034
python_packages=(mlir-python-bindings=19.1.7 numpy ml_dtypes pip scikit-build-core mypy pyright)

# Configures the folder `build`, one for each MLIR unless BUILD_DIR names it. The
# arguments go to CMake. Without them, nothing is optimized, which is quickest.
configure() {
  local flags=("-DCMAKE_PREFIX_PATH=$prefix" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    -DCMAKE_BUILD_TYPE=None "$@") output
  build=${BUILD_DIR:-$root/build/$(basename "$prefix")-$(cksum <<<"$prefix" | cut -c1-4)}
  if command -v ccache >/dev/null; then
    flags+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  fi
  output=$(cmake -S "$root" -B "$build" -G Ninja "${flags[@]}" 2>&1) ||
    die "CMake failed:"$'\n'"$output"
}

# Builds targets. A unit with MLIR's headers takes up to 3 GB, so this runs one
# job for each core, and not Ninja's two more.
build_targets() {
  cmake --build "$build" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" \
    --target "$@"
}
