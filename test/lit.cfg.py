# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Configures lit. The build writes the paths into lit.site.cfg.py."""

import os
import shlex
import shutil
import subprocess
import sys

import lit.formats

config.name = "BuilderKit"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".cpp", ".mlir", ".td", ".test"]
config.excludes = ["Inputs", "Support", "tools"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.binary_dir, "test")

level = lit_config.params.get("level", "default")
if level == "core":
    config.excludes += ["CompileErrors", "Docs", "Examples", "Tidy", "Translate"]
if level == "all":
    config.available_features.add("all")
else:
    config.tool_dirs.insert(0, config.small_translator_dir)

config.environment["PATH"] = os.pathsep.join(
    [*config.tool_dirs, os.environ.get("PATH", "")]
)
for name in ["HOME", "CCACHE_DIR"]:
    if name in os.environ:
        config.environment[name] = os.environ[name]
# MLIR's headers poison memory that its libraries, built without the sanitizer,
# go on to use.
config.environment["ASAN_OPTIONS"] = "allow_user_poisoning=0"


def substitute(name, *words):
    config.substitutions.append((name, shlex.join(words)))


def find_tool(name, *others):
    """Prefers the tool that comes with MLIR, then `others`, and last any `name`."""
    found = shutil.which(name, path=os.pathsep.join(config.tool_dirs))
    return found or next(filter(None, map(shutil.which, [*others, name])), None)


# lit does not quote the paths that it substitutes, which may hold spaces.
config.substitutions += [(rf"{name}\b", f'"{name}"') for name in ["%s", "%S", "%t"]]

includes = [f"-I{path}" for path in config.builderkit_include_dirs]
config.available_features.add(sys.platform)
config.available_features.add(f"mlir{config.mlir_version}")
# A line of FileCheck's that starts with SINCE21 or BEFORE21 holds for those versions.
prefixes = ["CHECK"]
for version in range(20, 25):
    prefixes.append(
        f"{'SINCE' if config.mlir_version >= version else 'BEFORE'}{version}"
    )
    config.available_features.add(prefixes[-1].lower())
substitute(
    "%check-prefixes",
    "--check-prefixes=" + ",".join(prefixes),
    "--allow-unused-prefixes",
)
# The corpus is written for MLIR 22, so other versions skip the files that they cannot parse.
substitute("%skip-invalid", f"--skip-invalid={int(config.mlir_version != 22)}")
substitute("%build-type", config.build_type)
substitute("%source-dir", config.source_dir)
substitute("%binary-dir", config.binary_dir)
substitute("%generator", find_tool("builderkit-tblgen"))
if config.tidy_plugin:
    config.available_features.add("tidy-plugin")
substitute("%python", sys.executable)
substitute(
    "%check-errors",
    sys.executable,
    os.path.join(config.test_source_root, "tools", "check_errors.py"),
    str(config.mlir_version),
)
substitute(
    "%tblgen",
    "builderkit-tblgen",
    *includes,
    *(f"-I{path}" for path in config.mlir_include_dirs),
)

compile_flags = ["-std=c++17", "-Wall", "-Wextra", "-pedantic", *includes]
for path in config.mlir_include_dirs:
    compile_flags += ["-isystem", path]
for feature, names, flags in [
    ("gxx", ["g++"], []),
    ("clangxx", ["clang++", "clang++-22"], ["-ferror-limit=0"]),
]:
    if compiler := find_tool(*names):
        config.available_features.add(feature)
        substitute(f"%{feature}", compiler, *compile_flags, *flags)
        if (feature == "gxx") != (config.compiler_id == "GNU"):
            substitute("%other-cxx", compiler, *compile_flags, *flags)
        probe = [
            compiler,
            "-stdlib=libc++",
            "-E",
            "-include",
            "version",
            "-xc++",
            os.devnull,
        ]
        if (
            feature == "clangxx"
            and not subprocess.run(probe, capture_output=True).returncode
        ):
            config.available_features.add("libcxx")

if clangd := find_tool("clangd", "clangd-22"):
    config.available_features.add("clangd")
    substitute("%clangd", clangd, *compile_flags, "-ferror-limit=0")

substitute("%cmake", config.cmake)
# LLVM's CMake files need the two compilers to be of one family.
if config.c_compiler_id == config.compiler_id:
    config.environment.update(config.compilers)
config.environment["CMAKE_PREFIX_PATH"] = config.mlir_prefix
if shutil.which("ccache"):
    config.environment["CMAKE_CXX_COMPILER_LAUNCHER"] = "ccache"
for tool in ["mlir-opt", "mypy", "pyright", "valgrind"]:
    if shutil.which(tool, path=config.environment["PATH"]):
        config.available_features.add(tool)

config.environment["PYTHONUTF8"] = "1"

if config.corpus:
    config.available_features.add("corpus")
    substitute("%corpus", config.corpus)

if config.asserting_mlir:
    config.available_features.add("asserting-mlir")
    substitute("%with-assertions", "env", f"LD_PRELOAD={config.asserting_mlir}")
