//===- Main.cpp - Measures the creation of ops ----------------------------===//
//
// Part of the BuilderKit project, under the Apache License v2.0 with LLVM
// Exceptions. See LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With no argument, or those of Google Benchmark, this measures time. Else:
//
//   count             Under callgrind, dumps the instructions of each way, and
//                     prints its heap allocations.
//   count-custom      The same for the chains of `bk::custom`.
//   count-attrs       The same for attributes and types.
//   large WAY NUMBER  Fills one block with that many mixed ops, the `native` or
//                     the `chain` way.
//   trials NUMBER     Calls `tryBuild` that often, in several shapes of
//   function.
//
//===----------------------------------------------------------------------===//

#include "Trials.h"
#include "Ways.h"

#include <benchmark/benchmark.h>
#include <valgrind/callgrind.h>

using namespace mlir;
using namespace mlir::builderkit::benchmarks;

static size_t numAllocations = 0;

// NOLINTBEGIN: these are the C library's names.
extern "C" void *__libc_malloc(size_t size);
extern "C" void *malloc(size_t size) noexcept {
  ++numAllocations;
  return __libc_malloc(size);
}
// NOLINTEND

static constexpr int batchSize = 200;

template <class Fn>
static void forEachWay(ArrayRef<Ways> all, Fn fn) {
  for (const Ways &ways : all)
    for (auto [name, create] :
         {std::pair("native", ways.native), std::pair("chain", ways.chain),
          std::pair("floor", ways.floor)})
      if (create)
        fn(ways, std::string(ways.name) + "/" + name, create);
}

static void count(Fixture &fixture, ArrayRef<Ways> all) {
  forEachWay(
      all, [&](const Ways &ways, const std::string &name, Ways::Create create) {
        // The first batch fills MLIR's caches, and leaves the heap alike for
        // all.
        for (bool isMeasured : {false, true}) {
          fixture.clear();
          size_t before = numAllocations;
          CALLGRIND_ZERO_STATS;
          for (int i = 0; i != batchSize; ++i)
            create(fixture);
          if (!isMeasured)
            continue;
          CALLGRIND_DUMP_STATS_AT(name.c_str());
          llvm::outs() << name << " " << ways.hasRegions << " " << batchSize
                       << " " << numAllocations - before << "\n";
        }
      });
}

static void fillLargeBlock(Fixture &fixture, StringRef way, size_t numOps) {
  ArrayRef<Ways> all = getAllWays();
  CALLGRIND_ZERO_STATS;
  for (size_t i = 0; i != numOps; ++i)
    (way == "chain" ? all[i % all.size()].chain
                    : all[i % all.size()].native)(fixture);
  CALLGRIND_DUMP_STATS_AT("large");
}

int main(int argc, char **argv) {
  MLIRContext context;
  Fixture fixture(context);
  StringRef mode = argc > 1 ? argv[1] : "";
  if (mode == "count") {
    count(fixture, getAllWays());
  } else if (mode == "count-custom") {
    count(fixture, getCustomWays());
  } else if (mode == "count-attrs") {
    count(fixture, prepareAttrWays(fixture));
  } else if (mode == "large" && argc == 4) {
    fillLargeBlock(fixture, argv[2], std::strtoul(argv[3], nullptr, 10));
  } else if (mode == "trials" && argc == 3) {
    countTrials(fixture, std::strtoul(argv[2], nullptr, 10));
  } else {
    forEachWay(getAllWays(),
               [&](const Ways &, const std::string &name, Ways::Create create) {
                 benchmark::RegisterBenchmark(
                     name.c_str(), [&fixture, create](benchmark::State &state) {
                       while (state.KeepRunningBatch(batchSize)) {
                         for (int i = 0; i != batchSize; ++i)
                           create(fixture);
                         state.PauseTiming();
                         fixture.clear();
                         state.ResumeTiming();
                       }
                     });
               });
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
      return 1;
    benchmark::RunSpecifiedBenchmarks();
  }
  return 0;
}
