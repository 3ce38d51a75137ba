// Comes before Highway's headers in a file of vector code, and limits it to the targets of Cpu.
// Highway's own dispatch is not used, since it needs a library of its own at run time.
#pragma once

#include <array>

#include "base/cpu.hpp"

#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (~(HWY_SSE4 | HWY_AVX2 | HWY_NEON | HWY_EMU128 | HWY_SCALAR))

// Whether the target now being compiled has vectors.
#define HMMSEG_HAS_VECTORS (HWY_TARGET != HWY_EMU128 && HWY_TARGET != HWY_SCALAR)

// The function `name` as built for `cpu`, or `plain`.
#define HMMSEG_FOR_CPU(cpu, plain, name)                                              \
  std::array<decltype(plain), 4>{plain, HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), \
                                 HWY_CHOOSE_NEON(name)}[static_cast<size_t>(cpu)]
