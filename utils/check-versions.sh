#!/usr/bin/env bash
# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Sets up other versions of MLIR under build/versions, and runs the tests on each.
# The arguments choose among 19, 20, 21, 23 and main; by default it takes all.
# Arguments that start with a dash go to check.sh, in place of --all.
#
# 19, 20 and 21 come from conda-forge, and need micromamba. 23 comes from Debian's
# suite sid, and main from its suite experimental. Each of those two gets a root
# folder of its own, which needs debootstrap and the rights of root.

set -euo pipefail
# shellcheck source=utils/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
place=$root/build/versions
declare -A releases=([19]=19.1.7 [20]=20.1.8 [21]=21.1.8)

check_on_conda() {
  local settings=("MLIR_PREFIX=$place/$1" "BUILD_DIR=$place/$1-build") more=()
  command -v micromamba >/dev/null || die "MLIR $1 needs micromamba on the PATH"
  if [ "$1" = 19 ]; then
    more=("${python_packages[@]}")
    settings+=(BUILDERKIT_REQUIRE_PYTHON=1)
  fi
  install_from_conda "$place/$1" "${releases[$1]}" "${more[@]}"
  env "${settings[@]}" "$root/utils/check.sh" "${flags[@]}"
}

# Runs a command in the root folder $1, which sees the sources as /source.
enter() {
  as_root unshare --mount bash -ec '
    mkdir -p "$1/source" "$1/corpus"
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    mount --bind "$2" "$1/source"
    [ -z "$3" ] || mount --bind "$3" "$1/corpus"
    exec chroot "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
      DEBIAN_FRONTEND=noninteractive ${3:+BUILDERKIT_CORPUS=/corpus} "${@:4}"' \
    enter "$1" "$root" "${BUILDERKIT_CORPUS:-}" "${@:2}"
}

# Tests the newest MLIR of the Debian suite $2, in a root folder with the name $1.
check_on_debian() {
  local folder=$place/$1 suite=$2 version=$1
  if [ ! -e "$folder/etc/apt/apt.conf.d/90host" ]; then
    install_packages debootstrap
    as_root debootstrap --variant=minbase sid "$folder" >/dev/null
    [ "$suite" = sid ] || as_root sed -i "p; s/ sid / $suite /" "$folder/etc/apt/sources.list"
    # The root reaches the mirror as this machine does.
    apt-config dump | { grep -E '^Acquire::(Check-|https?::Proxy)' || true; } |
      as_root tee "$folder/etc/apt/apt.conf.d/90host" >/dev/null
  fi
  enter "$folder" apt-get update -qq
  if [ "$1" = main ]; then
    version=$(enter "$folder" apt-cache pkgnames libmlir- | grep -oE '[0-9]+' | sort -n | tail -n 1)
  fi
  enter "$folder" apt-get install -qq --no-install-recommends ccache valgrind \
    {llvm,libmlir,libclang}-"$version"-dev "mlir-$version-tools" \
    {clang,clang-format,clang-tidy,clangd}-"$version" >/dev/null
  # A snapshot's CMake files may name a program that no package has, and that stops CMake.
  grep -ohE '/bin/[^"]+' "$folder/usr/lib/llvm-$version"/lib/cmake/mlir/MLIRTargets-*.cmake |
    while read -r file; do
      enter "$folder" sh -c 'test -e "$0" || touch "$0"' "/usr/lib/llvm-$version$file"
    done
  enter "$folder" env "MLIR_PREFIX=/usr/lib/llvm-$version" BUILD_DIR=/build \
    "CC=clang-$version" "CXX=clang++-$version" /source/utils/check.sh "${flags[@]}"
}

chosen=()
flags=()
for argument in "$@"; do
  case $argument in
  19 | 20 | 21 | 23 | main) chosen+=("$argument") ;;
  -*) flags+=("$argument") ;;
  *) die "usage: $0 [19] [20] [21] [23] [main] [<arguments of check.sh>]" ;;
  esac
done
[ ${#chosen[@]} -gt 0 ] || chosen=(19 20 21 23 main)
[ ${#flags[@]} -gt 0 ] || flags=(--all)
flags+=(-DBUILDERKIT_ENABLE_WERROR=ON)

mkdir -p "$place"
failed=()
for name in "${chosen[@]}"; do
  echo "== MLIR $name"
  # In the background, so that an error ends this version and not the script.
  case $name in
  23) check_on_debian 23 sid ;;
  main) check_on_debian main experimental ;;
  *) check_on_conda "$name" ;;
  esac &
  wait $! || failed+=("$name")
done
[ ${#failed[@]} = 0 ] || die "the tests failed on MLIR ${failed[*]}"
echo "The tests passed on MLIR ${chosen[*]}"
