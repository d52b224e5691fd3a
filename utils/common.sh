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

is_debian_12() {
  # shellcheck source=/dev/null
  [ -r /etc/os-release ] && (. /etc/os-release && [ "$ID-${VERSION_ID:-}" = debian-12 ])
}

# Installs those of the Debian packages that are missing.
install_packages() {
  local missing=() package sudo=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing: ${missing[*]}"
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || die "there is no sudo; install those packages as root"
    sudo=(sudo)
  fi
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

has_mlir() { [ -f "$1/lib/cmake/mlir/MLIRConfig.cmake" ]; }

# Sets `prefix` to the MLIR that MLIR_PREFIX names, or to one that is installed,
# or to Debian's, which it installs. The arguments are more Debian packages that
# are needed.
set_up() {
  local packages=(g++ cmake ninja-build libzstd-dev zlib1g-dev "$@") candidate
  prefix=${MLIR_PREFIX:-}
  if [ -d "$prefix" ]; then
    prefix=$(cd "$prefix" && pwd)
  elif [ -z "$prefix" ]; then
    for candidate in "${CONDA_PREFIX:-}" /usr/lib/llvm-{22,21,20,19} /usr/local; do
      if [ -n "$candidate" ] && has_mlir "$candidate"; then
        prefix=$candidate
        break
      fi
    done
  fi

  if is_debian_12; then
    prefix=${prefix:-/usr/lib/llvm-22}
    if [[ $prefix =~ ^/usr/lib/llvm-([0-9]+)$ ]]; then
      local version=${BASH_REMATCH[1]}
      packages+=("llvm-$version-dev" "libmlir-$version-dev" "mlir-$version-tools")
    fi
    install_packages "${packages[@]}"
  elif [ -z "$prefix" ] || ! command -v cmake >/dev/null || ! command -v ninja >/dev/null; then
    die "this needs a C++17 compiler, CMake 3.20, Ninja, and MLIR 19 to 22 with its" \
      "headers and CMake files; the tests also need lit, FileCheck and GoogleTest." \
      "Install them, and set MLIR_PREFIX to the folder that MLIR is installed in."
  fi
  has_mlir "$prefix" || die "$prefix has no lib/cmake/mlir/MLIRConfig.cmake"
  echo "Using the MLIR in $prefix"
}

# Configures the folder `build`, one for each MLIR unless BUILD_DIR names it. The
# arguments go to CMake.
configure() {
  local flags=("-DCMAKE_PREFIX_PATH=$prefix" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    -DBUILDERKIT_UNITY_BUILD=ON "$@") output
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
