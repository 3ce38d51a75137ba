#include "faults/scarce_memory.hpp"

#include <cstdlib>
#include <new>

namespace hmmseg::testing {
namespace {

ScarceMemory* scarce = nullptr;
ptrdiff_t live = 0;

template <class Allocate>
void* allocate(bool fresh, const Allocate& real) {
  void* block = scarce != nullptr && scarce->refuses_next() ? nullptr : real();
  live += fresh && block != nullptr;
  return block;
}

void* or_throw(void* block) {
  return block != nullptr ? block : throw std::bad_alloc();
}

}  // namespace

ScarceMemory::ScarceMemory(size_t first, bool lasting) : first_(first), lasting_(lasting) {
  scarce = this;
}

ScarceMemory::~ScarceMemory() {
  scarce = nullptr;
}

ptrdiff_t live_blocks() {
  return live;
}

// The linker's --wrap sends calls of NAME to __wrap_NAME, and those of __real_NAME to NAME.
void* real_malloc(size_t size) asm("__real_malloc");
void* real_realloc(void* block, size_t size) asm("__real_realloc");
void real_free(void* block) asm("__real_free");
void* counted_malloc(size_t size) asm("__wrap_malloc");
void* counted_realloc(void* block, size_t size) asm("__wrap_realloc");
void counted_free(void* block) asm("__wrap_free");

void* counted_malloc(size_t size) {
  return allocate(true, [&] { return real_malloc(size); });
}

void* counted_realloc(void* block, size_t size) {
  return allocate(block == nullptr, [&] { return real_realloc(block, size); });
}

void counted_free(void* block) {
  live -= block != nullptr;
  real_free(block);
}

}  // namespace hmmseg::testing

using namespace hmmseg::testing;

void* operator new(size_t size) {
  return or_throw(counted_malloc(size));
}

void* operator new[](size_t size) {
  return operator new(size);
}

void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return counted_malloc(size);
}

void* operator new(size_t size, std::align_val_t alignment) {
  const auto unit = static_cast<size_t>(alignment);
  return or_throw(allocate(true, [&] { return std::aligned_alloc(unit, size + -size % unit); }));
}

void operator delete(void* block) noexcept {
  counted_free(block);
}

void operator delete[](void* block) noexcept {
  counted_free(block);
}

void operator delete(void* block, size_t /*size*/) noexcept {
  counted_free(block);
}

void operator delete[](void* block, size_t /*size*/) noexcept {
  counted_free(block);
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  counted_free(block);
}

void operator delete(void* block, size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  counted_free(block);
}
