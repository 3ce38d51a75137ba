#include "base/cpu.hpp"

namespace hmmseg {

bool cpu_supported(Cpu cpu) {
#if defined(__x86_64__)
  // Highway builds each target with these extensions.
  const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                    __builtin_cpu_supports("aes");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("fma");
  return cpu == Cpu::kPlain || (cpu == Cpu::kSse4 && sse4) || (cpu == Cpu::kAvx2 && avx2);
#elif defined(__aarch64__)
  return cpu == Cpu::kPlain || cpu == Cpu::kNeon;
#else
  return cpu == Cpu::kPlain;
#endif
}

Cpu best_cpu() {
  for (const Cpu cpu : {Cpu::kNeon, Cpu::kAvx2, Cpu::kSse4}) {
    if (cpu_supported(cpu)) {
      return cpu;
    }
  }
  return Cpu::kPlain;
}

}  // namespace hmmseg
