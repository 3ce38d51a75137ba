// hmmseg.h for C++ callers: failures become exceptions and handles free themselves.
#pragma once

#include <memory>
#include <stdexcept>

#include "hmmseg.h"

namespace hmmseg::cli {

// Calls a function of the C ABI, whose last argument, the error, is left out.
template <class Function, class... Args>
void call(Function function, Args... args) {
  hmmseg_error error;
  if (function(args..., &error) != HMMSEG_OK) {
    throw std::runtime_error(error.message);
  }
}

template <class T, void (*Free)(T*)>
class Handle {
 public:
  // Calls a function that makes a handle; its last two arguments are left out.
  template <class Function, class... Args>
  static Handle make(Function function, Args... args) {
    T* made = nullptr;
    call(function, args..., &made);
    Handle handle;
    handle.pointer_.reset(made);
    return handle;
  }

  T* get() const { return pointer_.get(); }

 private:
  struct Deleter {
    void operator()(T* pointer) const { Free(pointer); }
  };
  std::unique_ptr<T, Deleter> pointer_;
};

using String = Handle<char, hmmseg_string_free>;
using Model = Handle<hmmseg_model, hmmseg_model_release>;
using Options = Handle<hmmseg_options, hmmseg_options_free>;
using Tokenizer = Handle<hmmseg_tokenizer, hmmseg_tokenizer_free>;

}  // namespace hmmseg::cli
