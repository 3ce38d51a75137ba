// Models. Paths arrive as bytes.
#include "glue.hpp"

namespace hmmseg::python {
namespace {

template <class Call>
PyObject* new_model(const Call& call) {
  hmmseg_model* model = nullptr;
  check_unlocked([&](hmmseg_error* error) { return call(&model, error); });
  return ModelCapsule::wrap(model);
}

struct ModelAndPath {
  const hmmseg_model* model;
  const char* path;

  explicit ModelAndPath(PyObject* arguments) {
    PyObject* capsule = nullptr;
    need(PyArg_ParseTuple(arguments, "Oy", &capsule, &path));
    model = ModelCapsule::get(capsule);
  }
};

PyObject* model_default(PyObject* /*arguments*/) {
  return new_model(hmmseg_model_default);
}

PyObject* model_open(PyObject* arguments) {
  const char* path = nullptr;
  need(PyArg_ParseTuple(arguments, "y", &path));
  return new_model([&](auto out, auto error) { return hmmseg_model_open(path, out, error); });
}

PyObject* model_read(PyObject* arguments) {
  Py_buffer bytes;
  need(PyArg_ParseTuple(arguments, "y*", &bytes));
  const Owned<Py_buffer, PyBuffer_Release> release(&bytes);
  return new_model([&](auto out, auto error) {
    return hmmseg_model_read(bytes.buf, bytes.len, nullptr, out, error);
  });
}

PyObject* model_save(PyObject* arguments) {
  const ModelAndPath in(arguments);
  check_unlocked([&](auto error) { return hmmseg_model_save(in.model, in.path, error); });
  Py_RETURN_NONE;
}

PyObject* model_add_dictionary(PyObject* arguments) {
  PyObject* capsule = nullptr;
  const char* text = nullptr;
  Py_ssize_t size = 0;
  const char* name = nullptr;
  need(PyArg_ParseTuple(arguments, "Oy#y", &capsule, &text, &size, &name));
  const hmmseg_model* base = ModelCapsule::get(capsule);
  return new_model([&](auto out, auto error) {
    return hmmseg_model_add_dictionary(base, text, size, name, out, error);
  });
}

PyObject* model_fingerprint(PyObject* arguments) {
  PyObject* model = nullptr;
  need(PyArg_ParseTuple(arguments, "O", &model));
  return PyLong_FromUnsignedLongLong(hmmseg_model_fingerprint(ModelCapsule::get(model)));
}

template <class Call>
PyObject* new_score(const Call& call) {
  hmmseg_score s;
  check_unlocked([&](hmmseg_error* error) { return call(&s, error); });
  return Py_BuildValue("KKKKKdddd", s.gold_words, s.output_words, s.correct_words, s.unknown_words,
                       s.correct_unknown_words, s.precision, s.recall, s.f1, s.unknown_recall);
}

PyObject* evaluate(PyObject* arguments) {
  PyObject* capsule = nullptr;
  const char* text = nullptr;
  Py_ssize_t size = 0;
  need(PyArg_ParseTuple(arguments, "Os#", &capsule, &text, &size));
  const hmmseg_model* model = ModelCapsule::get(capsule);
  return new_score([&](auto out, auto error) {
    return hmmseg_evaluate(model, text, size, nullptr, out, error);
  });
}

PyObject* evaluate_file(PyObject* arguments) {
  const ModelAndPath in(arguments);
  return new_score(
      [&](auto out, auto error) { return hmmseg_evaluate_file(in.model, in.path, out, error); });
}

}  // namespace

void add_models(PyObject* module) {
  static PyMethodDef functions[] = {method<model_default>("model_default"),
                                    method<model_open>("model_open"),
                                    method<model_read>("model_read"),
                                    method<model_save>("model_save"),
                                    method<model_add_dictionary>("model_add_dictionary"),
                                    method<model_fingerprint>("model_fingerprint"),
                                    method<evaluate>("evaluate"),
                                    method<evaluate_file>("evaluate_file"),
                                    {}};
  need(PyModule_AddFunctions(module, functions) == 0);
}

}  // namespace hmmseg::python
