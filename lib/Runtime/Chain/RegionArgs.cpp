//===- RegionArgs.cpp - What a region's setter is given -------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BuilderKit/Detail/RegionArg.h"

using namespace mlir;
using namespace mlir::builderkit::detail;

RegionSource *RegionArg::make(State &state, RegionSource::Kind kind,
                              Region *region) noexcept {
  return state.arena.make<RegionSource>(kind, region);
}

RegionSource *RegionArg::fromBlocks(State &state, std::unique_ptr<Region> arg) {
  if (!arg)
    return nullptr;
  return make(state, RegionSource::Prebuilt,
              state.arena.make<std::unique_ptr<Region>>(std::move(arg))->get());
}

void RegionArg::store(State &state, unsigned field,
                      const TypesArg &types) const {
  RegionSource *source = makeFn(state, arg);
  if (source) {
    source->statesTypes = true;
    source->statedTypes = types.copy(state).value_or(ArrayRef<Type>());
  }
  state.addRegion(field, source);
}

ImplicitScope::ImplicitScope(State &state)
    : caller(state.getBuilder()), entry(caller.getInsertionBlock()),
      copy(state.getLoc(), caller),
      builder(state.hasImplicitBuilder
                  ? static_cast<ImplicitLocOpBuilder &>(caller)
                  : copy),
      outerLoc(builder.getLoc()) {
  builder.setLoc(state.getLoc());
}

ImplicitScope::~ImplicitScope() {
  builder.setLoc(outerLoc);
  if (copy.getInsertionBlock() != entry)
    caller.restoreInsertionPoint(copy.saveInsertionPoint());
}
