// A growing array of plain values that, unlike std::vector, lends out its spare room unfilled.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <new>
#include <utility>

namespace hmmseg {

template <class T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { std::free(data_); }

  T* data() const { return data_; }
  size_t size() const { return size_; }
  T& operator[](size_t index) const { return data_[index]; }

  // Where `count` more values may be written, before a call to resize.
  T* room(size_t count) {
    if (count > capacity_ - size_) [[unlikely]] {
      reallocate(std::max(size_ + count, capacity_ + capacity_ / 2));
    }
    return data_ + size_;
  }

  // To a size within the room that was asked for.
  void resize(size_t size) { size_ = size; }

  void push_back(T value) {
    *room(1) = value;
    ++size_;
  }

  // Empties it. The memory is kept, unless it is large and far more than the last use needed.
  void clear() {
    constexpr size_t kAlwaysKept = (size_t{16} << 20) / sizeof(T);
    if (capacity_ > kAlwaysKept && size_ < capacity_ / 64) [[unlikely]] {
      std::free(std::exchange(data_, nullptr));
      capacity_ = 0;
    }
    size_ = 0;
  }

 private:
  [[gnu::noinline]] void reallocate(size_t capacity) {
    void* data = std::realloc(data_, capacity * sizeof(T));
    if (data == nullptr) {
      throw std::bad_alloc();
    }
    data_ = static_cast<T*>(data);
    capacity_ = capacity;
  }

  T* data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace hmmseg
