# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The Python chains for the cases of test/Builders/sample-ops.cpp."""

from builderkit._bindings import MLIR_VERSION, ir
from builderkit.dialects import arith, gpu, llvm, sparse_tensor, transform, vector
from cases import affine_map, at_top, case

parse = ir.Type.parse


@case("!transform.any_op")
def pass_required(root):
    transform.apply_registered_pass().result(root.type).target(root).pass_name(
        "cse"
    ).build()


@case("!transform.any_op, !transform.any_param")
def pass_all(root, limit):
    chain = (
        transform.apply_registered_pass()
        .result(root.type)
        .target(root)
        .pass_name("canonicalize")
    )
    if MLIR_VERSION < 21:
        chain.options("top-down=false").build()
        return
    options = {
        "top-down": ir.BoolAttr.get(False),
        "max-iterations": ir.Attribute.parse("#transform.param_operand<index = 0>"),
    }
    chain.options(options).dynamic_options([limit]).build()


@case("!transform.any_op")
def pass_reversed(root):
    transform.apply_registered_pass().pass_name("cse").target(root).result(
        root.type
    ).build()


def in_kernels():
    kernels = gpu.module(ip=at_top()).sym_name("kernels").build()
    return ir.InsertionPoint.at_block_begin(kernels.regions[0].blocks[0])


@case()
def func_required():
    gpu.func(ip=in_kernels()).body(lambda x: x).function_type(
        parse("(f32) -> f32")
    ).sym_name("same").build()


@case()
def func_all():
    def marked(name):
        return [{name: ir.UnitAttr.get()}]

    with in_kernels():
        (
            gpu.func()
            .body(lambda: None)
            .function_type(parse("(f32) -> ()"))
            .sym_name("kernel")
            .arg_attrs(marked("test.argument"))
            .workgroup_attrib_attrs(marked("test.shared"))
            .private_attrib_attrs(marked("test.own"))
            .known_block_size([32, 1, 1])
            .known_grid_size([8, 4, 1])
            .kernel()
            .workgroup_attributions(
                [parse("memref<4xf32, #gpu.address_space<workgroup>>")]
            )
            .private_attributions([parse("memref<1xf32, #gpu.address_space<private>>")])
            .build()
        )
        helper = (
            gpu.func().body(lambda *every: every).function_type(parse("(f32) -> f32"))
        )
        helper.sym_name("helper").res_attrs(marked("test.result")).build()


@case()
def func_reversed():
    gpu.func(ip=in_kernels()).sym_name("same").function_type(
        parse("(f32) -> f32")
    ).body(lambda x: x).build()


@case("memref<?x?xf32>, index, index, f32")
def read_required(buffer, i, j, zero):
    chain = (
        vector.transfer_read()
        .vector(parse("vector<4xf32>"))
        .base(buffer)
        .indices([i, j])
    )
    chain.padding(zero).permutation_map(affine_map("(i, j) -> (j)")).build()


@case("memref<?x?xf32>, index, index, f32, vector<4xi1>")
def read_all(buffer, i, j, zero, mask):
    chain = (
        vector.transfer_read()
        .vector(parse("vector<4xf32>"))
        .base(buffer)
        .indices([i, j])
    )
    chain.padding(zero).permutation_map(affine_map("(i, j) -> (i)")).mask(
        mask
    ).in_bounds([True]).build()


@case("memref<?x?xf32>, index, index, f32")
def read_reversed(buffer, i, j, zero):
    chain = (
        vector.transfer_read()
        .permutation_map(affine_map("(i, j) -> (j)"))
        .padding(zero)
    )
    chain.indices([i, j]).source(buffer).vector(parse("vector<4xf32>")).build()


def add_element(_row, _column, element, total):
    return arith.addf().lhs(total).rhs(element).build()


@case("tensor<2x3xf32>, f32")
def foreach_required(matrix, zero):
    sparse_tensor.foreach().tensor(matrix).init_args([zero]).region(add_element).build()


@case("tensor<2x3xf32>, f32")
def foreach_all(matrix, zero):
    chain = sparse_tensor.foreach().tensor(matrix).init_args([zero]).region(add_element)
    chain.results([zero.type]).order(affine_map("(i, j) -> (j, i)")).build()


@case("tensor<2x3xf32>")
def foreach_reversed(matrix):
    sparse_tensor.foreach().region(lambda: None).init_args([]).tensor(matrix).build()


@case("!llvm.ptr, i64")
def gep_required(base, i):
    chain = llvm.getelementptr().res(base.type).base(base)
    chain.elem_type(parse("!llvm.struct<(i8, f32)>")).mixed_indices([i, 1]).build()


@case("!llvm.ptr, i64")
def gep_all(base, i):
    chain = (
        llvm.getelementptr()
        .res(base.type)
        .base(base)
        .elem_type(parse("!llvm.array<4 x f32>"))
    )
    chain = chain.dynamic_indices([i]).raw_constant_indices([0, -(2**31)]).inbounds()
    (chain if MLIR_VERSION < 21 else chain.no_wrap_flags("nuw")).build()


@case("!llvm.ptr, i64")
def gep_reversed(base, i):
    chain = (
        llvm.getelementptr()
        .mixed_indices([i, 1])
        .elem_type(parse("!llvm.struct<(i8, f32)>"))
    )
    chain.base(base).res(base.type).build()
