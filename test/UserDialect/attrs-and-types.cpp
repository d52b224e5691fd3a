//===- attrs-and-types.cpp - A user's attributes and types ----------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// RUN: builderkit-test-user-dialect attrs-and-types.cpp | FileCheck %s
// RUN: FileCheck %s --check-prefix=DOCS < %binary-dir/test/UserDialect/Tile.md

// DOCS-NOT: builtin
// DOCS: ## `#tile.layout`
// DOCS: bk::attr<acme::tile::LayoutAttr>(builder)
// DOCS-NEXT: .sizes(sizes)
// DOCS-NEXT: .build();
// DOCS: | `numWarps` | parameter | `unsigned` | no | worked out from `N` |
// DOCS: ## `#tile.pair`
// DOCS: This class has no chain: it skips the default builders

#include "BuilderKit/Translate.h"
#include "Support/Cases.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

// clang-format off
#include "TileDialect.h.inc"
#include "TileEnums.h.inc"
#define GET_ATTRDEF_CLASSES
#include "TileAttrs.h.inc"
#define GET_TYPEDEF_CLASSES
#include "TileTypes.h.inc"

#include "TileAttrBuilders.h.inc"

#include "TileDialect.cpp.inc"
#include "TileEnums.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "TileAttrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "TileTypes.cpp.inc"
// clang-format on

using namespace mlir;
namespace tile = acme::tile;

void tile::TileDialect::initialize() {
  addAttributes<LayoutAttr, NamesAttr, OrderAttr, PairAttr, RangeAttr, SpanAttr,
                TypeAttr>();
  addTypes<BufferType>();
}

LogicalResult
tile::LayoutAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                         ArrayRef<int64_t> sizes, unsigned, unsigned,
                         StringAttr, OrderAttr) {
  return sizes.empty() ? emitError() << "it needs a size" : success();
}

LogicalResult
tile::BufferType::verify(function_ref<InFlightDiagnostic()> emitError,
                         int64_t size, int64_t capacity, IntegerAttr) {
  return size > capacity ? emitError() << "it overflows" : success();
}

// CHECK-LABEL: case tileNotLoaded
// CHECK: error: tile.layout: the dialect 'tile' is not loaded; call loadDialect<>()
CASE(tileNotLoaded, "") {
  show(bk::attr<tile::LayoutAttr>(b).sizes(4).order(tile::Order::Rows));
  context->loadDialect<tile::TileDialect>();
}

// CHECK-LABEL: case tileDefaults
// CHECK: #tile.layout<4, 8 32 64 "none">
// CHECK-NEXT: #tile.layout<1 4 8 "none">
// CHECK-NEXT: #tile.layout<1 16 32 "none">
// CHECK-NEXT: #tile.layout<1 16 3 "fast">
// CHECK-NEXT: no order, and then #tile{{<order |\.order<}}columns>
CASE(tileDefaults, "") {
  show(bk::attr<tile::LayoutAttr>(b).sizes({4, 8}));
  auto derived = bk::attr<tile::LayoutAttr>(b).N(4).sizes(1).build();
  auto stated = bk::from(derived).numWarps(3).label("fast").build();
  show(bk::from(derived));
  show(bk::from(derived).N(16));
  show(bk::from(stated).N(16));
  llvm::outs()
      << (stated.getOrder() ? "an" : "no") << " order, and then "
      << bk::from(stated).order(tile::Order::Columns).build().getOrder()
      << "\n";
}

// CHECK-LABEL: case tileOwnBuilders
// CHECK: #tile.range<0 9 f32>
// CHECK-NEXT: #tile.range<2 9 f32>
// CHECK-NEXT: !tile.buffer<4, 4, 1 : i8>
// CHECK-NEXT: !tile.buffer<4, 6, 1 : i8>
// CHECK-NEXT: #tile.names<<7>, rows, "text", "a", "b">
CASE(tileOwnBuilders, "") {
  show(bk::attr<tile::RangeAttr>(b).high(9).elementType(type("f32")));
  show(bk::attr<tile::RangeAttr>(b).low(2).high(9).elementType(type("f32")));
  show(bk::type<tile::BufferType>(b).length(4).bank(1));
  show(bk::type<tile::BufferType>(b).bank(1).capacity(6).size(4));
  show(bk::attr<tile::NamesAttr>(b)
           .kind(tile::TypeAttr::get(context, 7))
           .build_(tile::Order::Rows)
           .attrs("text")
           .state({"a", "b"}));
}

// CHECK-LABEL: case tileRefusals
// CHECK: error: tile.layout: it needs a size
// CHECK-NEXT: error: tile.layout: parameter 'order': the number 7 is no value of its enum
// CHECK-NEXT: error: tile.buffer: it overflows
// CHECK-NEXT: error: tile.buffer: it is too large
// CHECK-NEXT: error: tile.buffer: parameter 'bank': 300 does not fit in 8 bits
// CHECK-NEXT: error: tile.span: parameter 'end': the class's builder has stored another value
CASE(tileRefusals, "") {
  show(bk::attr<tile::LayoutAttr>(b).sizes({}));
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
  show(bk::attr<tile::LayoutAttr>(b).sizes(1).order(tile::Order(7)));
  show(bk::type<tile::BufferType>(b).size(4).capacity(2).bank(0));
  show(bk::type<tile::BufferType>(b).size(1000).bank(0));
  show(bk::type<tile::BufferType>(b).size(1).bank(300));
  show(bk::attr<tile::SpanAttr>(b).start(2).end(5));
}

// The catalog leaves out the class without a chain.
// CHECK-LABEL: case tileCatalog
// CHECK: 5 classes
CASE(tileCatalog, "") {
  bk::Catalog catalog;
#include "TileCatalog.inc"
  llvm::outs() << catalog.contents.attrsAndTypes.size() << " classes\n";
}
