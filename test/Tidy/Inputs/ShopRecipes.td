// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

include "BuilderKit/Recipe.td"
include "Shop/Shop.td"

def : Recipe<"shop.price", [Default<"currency", [{ "EUR" }]>]>;
def : Recipe<"shop.count", [Update<"number", [{ $number.getInt() + 1 }], ["item"]>]>;
def : Recipe<"shop.wrap", [
  ResultTypes<"typeOf($item)">, CachedAttribute<"shop.weight">]>;
