// hmmseg._hmmseg: the C ABI as plain functions. The package's Python files give them their shape.
#include "glue.hpp"

namespace hmmseg::python {
namespace {

PyObject* format_error = nullptr;

PyObject* exception_for(hmmseg_status status) {
  switch (status) {
    case HMMSEG_ERROR_ARGUMENT:
    case HMMSEG_ERROR_LIMIT:
      return PyExc_ValueError;
    case HMMSEG_ERROR_MEMORY:
      return PyExc_MemoryError;
    case HMMSEG_ERROR_IO:
      return PyExc_OSError;
    case HMMSEG_ERROR_FORMAT:
      return format_error;
    default:
      return PyExc_RuntimeError;
  }
}

PyObject* make_module() {
  static PyModuleDef definition = {PyModuleDef_HEAD_INIT,
                                   "hmmseg._hmmseg",
                                   nullptr,
                                   -1,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   nullptr};
  Reference module(need(PyModule_Create(&definition)));
  format_error = need(PyErr_NewExceptionWithDoc(
      "hmmseg.FormatError", "A damaged or newer model, or a bad dictionary or corpus line.",
      PyExc_ValueError, nullptr));
  need(PyObject_SetAttrString(module.get(), "FormatError", format_error) == 0);
  need(PyModule_AddStringConstant(module.get(), "version", hmmseg_version()) == 0);
  add_models(module.get());
  add_token_type(module.get());
  add_tokenizers(module.get());
  add_trainers(module.get());
  return module.release();
}

}  // namespace

void raise(const hmmseg_error& error) {
  // A cancelled call leaves the exception that its progress callback raised.
  if (error.status != HMMSEG_ERROR_CANCELLED) {
    PyErr_SetString(exception_for(error.status), error.message);
  }
  throw Raised();
}

}  // namespace hmmseg::python

PyMODINIT_FUNC PyInit__hmmseg() {  // NOLINT(bugprone-reserved-identifier)
  return hmmseg::python::entry<hmmseg::python::make_module>(nullptr);
}
