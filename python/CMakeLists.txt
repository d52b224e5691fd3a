# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# The target builderkit-python writes the package to <build>/python/builderkit.

set(BUILDERKIT_PYTHON_BINDINGS mlir CACHE STRING
  "The package that holds MLIR's Python bindings, such as jaxlib.mlir")

set(package "${CMAKE_CURRENT_BINARY_DIR}/builderkit")
configure_file(builderkit/_bindings.py.in "${package}/_bindings.py" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  builderkit/*.py builderkit/py.typed)
foreach(source IN LISTS sources)
  configure_file(${source} ${source} COPYONLY)
endforeach()

set(parts)
foreach(header IN LISTS BUILDERKIT_OP_HEADERS)
  foreach(root IN LISTS BUILDERKIT_ROOTS_${header})
    get_filename_component(name ${root} NAME_WE)
    list(APPEND parts "${BUILDERKIT_BINARY_DIR}/roots/${name}.py")
    builderkit_tablegen_upstream(-gen-python-builders ${root}
      "${BUILDERKIT_BINARY_DIR}/roots/${name}.py" -python-bindings=${BUILDERKIT_PYTHON_BINDINGS})
  endforeach()
endforeach()

set(join "${BUILDERKIT_SOURCE_DIR}/cmake/JoinByDialect.cmake")
add_custom_command(OUTPUT dialects.stamp
  COMMAND ${CMAKE_COMMAND} "-DPARTS=${parts}" "-DOUTPUT_DIR=${package}/dialects"
    -P "${join}"
  COMMAND ${CMAKE_COMMAND} -E touch dialects.stamp
  DEPENDS ${parts} "${join}"
  COMMENT "Writing the Python package to ${package}"
  VERBATIM)
add_custom_target(builderkit-python DEPENDS dialects.stamp)
add_dependencies(builderkit-python builderkit-headers)

# For the wheel.
install(DIRECTORY "${package}" DESTINATION . COMPONENT BuilderKitPython
  EXCLUDE_FROM_ALL PATTERN __pycache__ EXCLUDE)
