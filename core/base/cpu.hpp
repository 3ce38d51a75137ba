// The code paths. kPlain is the reference; the others are one source, built for each target.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// Marks a function that runs on Cpu::kAvx2 alone. It takes in a copy of all that it calls, which
// may then use that processor's instructions for bits; rare calls are kept out with `noinline`.
#if defined(__x86_64__)
#define HMMSEG_FOR_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#else
#define HMMSEG_FOR_AVX2
#endif

namespace hmmseg {

enum class Cpu : uint8_t { kPlain, kSse4, kAvx2, kNeon };

inline constexpr std::array<std::string_view, 4> kCpuNames = {"plain", "sse4", "avx2", "neon"};

bool cpu_supported(Cpu cpu);

Cpu best_cpu();

}  // namespace hmmseg
