# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/gpu.cpp."""

from builderkit.dialects import gpu
from cases import (
    attr,
    case,
    declare,
    enter,
    enter_module,
    give_argument,
    nothing,
    parse,
)


@case("index, index, index, index, index, index")
def launch(*args):
    shared = parse("memref<4xf32, #gpu.address_space<workgroup>>")
    gpu.launch().grid_size_x(args[0]).grid_size_y(args[1]).grid_size_z(
        args[2]
    ).block_size_x(args[3]).block_size_y(args[4]).block_size_z(
        args[5]
    ).workgroup_attributions([shared]).body(nothing).build()


@case("index, index, index, index, index, index")
def launch_of_clusters(*args):
    gpu.launch().grid_size_x(args[0]).grid_size_y(args[1]).grid_size_z(
        args[2]
    ).block_size_x(args[3]).block_size_y(args[4]).block_size_z(args[5]).async_token(
        parse("!gpu.async.token")
    ).cluster_size_x(2).cluster_size_y(3).cluster_size_z(4).body(nothing).build()


@case("f32")
def all_reduce(*args):
    gpu.all_reduce().value(args[0]).body(give_argument(1)).build()


@case()
def gpu_alloc():
    gpu.alloc().memref(parse("memref<4xf32>")).build()


@case()
def gpu_wait():
    gpu.wait().build()


@case("index, f32", since=21)
def warp(*args):
    gpu.warp_execute_on_lane_0().laneid(args[0]).warp_size(32).args(
        args[1]
    ).warp_region(nothing).build()


@case()
def gpu_module():
    enter_module()
    gpu.module().sym_name("kernels").build()


@case()
def gpu_binary():
    enter_module()
    code = attr('#gpu.object<#nvvm.target, "bytes">')
    gpu.binary().sym_name("blob").objects([code]).build()


@case()
def gpu_func():
    enter(declare("gpu.module @kernels {}"))
    shared = parse("memref<4xf32, #gpu.address_space<workgroup>>")
    signature = parse("(f32) -> ()")
    gpu.func().sym_name("kernel").function_type(signature).workgroup_attributions(
        shared
    ).body(nothing).build()
