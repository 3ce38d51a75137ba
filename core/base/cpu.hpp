// The code paths. kPlain is the reference; the others are one source, built for each target.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hmmseg {

enum class Cpu : uint8_t { kPlain, kSse4, kAvx2, kNeon };

inline constexpr std::array<std::string_view, 4> kCpuNames = {"plain", "sse4", "avx2", "neon"};

bool cpu_supported(Cpu cpu);

Cpu best_cpu();

}  // namespace hmmseg
