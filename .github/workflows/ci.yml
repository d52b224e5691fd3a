name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  full:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory "$PWD" && bash .ci/run

  other-versions:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        mlir: [19.1.7, 20.1.8, 21.1.8]
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y libgtest-dev ninja-build
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: mlir
          create-args: -c conda-forge mlir=${{ matrix.mlir }} llvmdev=${{ matrix.mlir }} lit zstd zlib libxml2
      - run: MLIR_PREFIX="$MAMBA_ROOT_PREFIX/envs/mlir" utils/check.sh --all -DBUILDERKIT_ENABLE_WERROR=ON
