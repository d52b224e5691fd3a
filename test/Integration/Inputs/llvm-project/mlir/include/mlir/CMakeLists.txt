# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# A TableGen target that `mlir-headers` does not depend on.

set(TABLEGEN_OUTPUT "${MLIR_INCLUDE_DIR}/mlir/late.stamp")
add_custom_command(OUTPUT "${TABLEGEN_OUTPUT}"
  COMMAND ${CMAKE_COMMAND} -E make_directory "${MLIR_INCLUDE_DIR}/mlir/Dialect/Transform"
  COMMAND cp -rn "${MLIR_MAIN_SRC_DIR}/late/mlir" "${MLIR_INCLUDE_DIR}"
  COMMAND touch "${TABLEGEN_OUTPUT}" VERBATIM)
add_public_tablegen_target(MLIRTransformExtensionsIncGen)
