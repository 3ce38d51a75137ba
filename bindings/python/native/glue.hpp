// What the module's functions share: references, errors, capsules and the GIL.
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <memory>
#include <new>

#include "hmmseg.h"

namespace hmmseg::python {

// Thrown once a Python exception is set.
struct Raised {};

template <auto Free>
struct Freer {
  template <class T>
  void operator()(T* pointer) const {
    Free(pointer);
  }
};
template <class T, auto Free>
using Owned = std::unique_ptr<T, Freer<Free>>;
using Reference = Owned<PyObject, Py_DecRef>;

// Passes on the result of a Python call, unless it is the null or zero of a failure.
template <class T>
T need(T result) {
  if (!result) {
    throw Raised();
  }
  return result;
}

[[noreturn]] void raise(const hmmseg_error& error);

// Makes one call into the library, giving it the place for its error.
template <class Call>
void check(const Call& call) {
  hmmseg_error error;
  if (call(&error) != HMMSEG_OK) {
    raise(error);
  }
}

// The same, while other Python threads run.
template <class Call>
void check_unlocked(const Call& call) {
  check([&](hmmseg_error* error) {
    PyThreadState* thread = PyEval_SaveThread();
    const hmmseg_status status = call(error);
    PyEval_RestoreThread(thread);
    return status;
  });
}

// Makes `Body` fit for a method table: no C++ exception leaves it.
template <auto Body, class... Arguments>
PyObject* entry(PyObject* /*module*/, Arguments... arguments) noexcept {
  try {
    return Body(arguments...);
  } catch (const Raised&) {
    return nullptr;
  } catch (const std::bad_alloc&) {
    return PyErr_NoMemory();
  }
}

// A function that takes its arguments as a tuple.
template <auto Body>
constexpr PyMethodDef method(const char* name) noexcept {
  return {name, entry<Body, PyObject*>, METH_VARARGS, nullptr};
}

// A kind of C object that Python holds as a capsule.
template <class T, auto Free, const char* Name>
struct Capsule {
  static PyObject* wrap(T* pointer) {
    Owned<T, Free> owner(pointer);
    PyObject* capsule = need(PyCapsule_New(pointer, Name, [](PyObject* self) {
      Free(static_cast<T*>(PyCapsule_GetPointer(self, Name)));
    }));
    static_cast<void>(owner.release());
    return capsule;
  }

  static T* get(PyObject* capsule) {
    return static_cast<T*>(need(PyCapsule_GetPointer(capsule, Name)));
  }

  static T* get_or_null(PyObject* capsule) { return capsule == Py_None ? nullptr : get(capsule); }
};

inline constexpr char kModelName[] = "hmmseg.Model";
using ModelCapsule = Capsule<hmmseg_model, hmmseg_model_release, kModelName>;

// Each adds its file's functions or types to the module.
void add_models(PyObject* module);
void add_token_type(PyObject* module);
void add_tokenizers(PyObject* module);
void add_trainers(PyObject* module);

}  // namespace hmmseg::python
