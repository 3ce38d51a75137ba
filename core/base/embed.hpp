// Puts a file into the library's read-only data, where processes share it.
#pragma once

#include <string_view>

#if defined(__APPLE__)
#define HMMSEG_EMBED_OPEN ".const_data\n"
#define HMMSEG_EMBED_LABEL(name) ".globl " name "\n.private_extern " name "\n" name ":\n"
#elif defined(_WIN32)
#define HMMSEG_EMBED_OPEN ".section .rdata,\"dr\"\n"
#define HMMSEG_EMBED_LABEL(name) ".globl " name "\n" name ":\n"
#else
#define HMMSEG_EMBED_OPEN ".section .rodata\n"
#define HMMSEG_EMBED_LABEL(name) ".globl " name "\n.hidden " name "\n" name ":\n"
#endif

// Defines the assembler's symbols `label` and `label`_end around the bytes of `path`, aligned
// to 64. Both arguments are string literals. CMake unpacks each core/*/*.tar.xz into the folder
// HMMSEG_DATA_DIR for the source file of the same name.
#define HMMSEG_EMBED_BYTES(label, path)                    \
  asm(HMMSEG_EMBED_OPEN ".balign 64\n" HMMSEG_EMBED_LABEL( \
      label) ".incbin \"" path "\"\n" HMMSEG_EMBED_LABEL(label "_end") ".text\n")

// Defines `std::string_view name()`, which gives the bytes of `path`.
#define HMMSEG_EMBED(name, path)                                \
  HMMSEG_EMBED_BYTES("embedded_" #name, path);                  \
  extern const char name##_begin[] asm("embedded_" #name);      \
  extern const char name##_end[] asm("embedded_" #name "_end"); \
  static std::string_view name() {                              \
    return {name##_begin, name##_end};                          \
  }
