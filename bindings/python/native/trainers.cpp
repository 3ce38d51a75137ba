// Trainers. The Python class sees to it that one thread uses each at a time.
#include "glue.hpp"

namespace hmmseg::python {
namespace {

constexpr char kTrainerName[] = "hmmseg.Trainer";
using TrainerCapsule = Capsule<hmmseg_trainer, hmmseg_trainer_free, kTrainerName>;

// Reads the trainer that is the first argument, and the others as `format` says.
template <class... Outputs>
hmmseg_trainer* parse(PyObject* arguments, const char* format, Outputs*... outputs) {
  PyObject* capsule = nullptr;
  need(PyArg_ParseTuple(arguments, format, &capsule, outputs...));
  return TrainerCapsule::get(capsule);
}

PyObject* trainer_new(PyObject* arguments) {
  const char* algorithm = nullptr;
  PyObject* base = nullptr;
  need(PyArg_ParseTuple(arguments, "sO", &algorithm, &base));
  const hmmseg_model* from = ModelCapsule::get_or_null(base);
  hmmseg_trainer* trainer = nullptr;
  check_unlocked([&](auto error) { return hmmseg_trainer_new(algorithm, from, &trainer, error); });
  return TrainerCapsule::wrap(trainer);
}

PyObject* trainer_set(PyObject* arguments) {
  const char* name = nullptr;
  const char* value = nullptr;
  hmmseg_trainer* trainer = parse(arguments, "Oss", &name, &value);
  check([&](auto error) { return hmmseg_trainer_set(trainer, name, value, error); });
  Py_RETURN_NONE;
}

PyObject* trainer_add(PyObject* arguments) {
  int input = 0;
  const char* text = nullptr;
  Py_ssize_t size = 0;
  hmmseg_trainer* trainer = parse(arguments, "Ois#", &input, &text, &size);
  check_unlocked(
      [&](auto error) { return hmmseg_trainer_add(trainer, input, text, size, nullptr, error); });
  Py_RETURN_NONE;
}

PyObject* trainer_add_file(PyObject* arguments) {
  int input = 0;
  const char* path = nullptr;
  hmmseg_trainer* trainer = parse(arguments, "Oiy", &input, &path);
  check_unlocked([&](auto error) { return hmmseg_trainer_add_file(trainer, input, path, error); });
  Py_RETURN_NONE;
}

PyObject* trainer_add_sentence(PyObject* arguments) {
  const char* text = nullptr;
  Py_ssize_t size = 0;
  hmmseg_trainer* trainer = parse(arguments, "Os#", &text, &size);
  check([&](auto error) { return hmmseg_trainer_add_sentence(trainer, text, size, error); });
  Py_RETURN_NONE;
}

// Running Python code here is also what lets Ctrl-C stop the training.
int report(void* observer, const hmmseg_progress* p) {
  const PyGILState_STATE state = PyGILState_Ensure();
  PyObject* result = PyObject_CallFunction(static_cast<PyObject*>(observer), "IIddd", p->epoch,
                                           p->epochs, p->done, p->loss, p->dev_f1);
  const bool raised = result == nullptr;
  Py_XDECREF(result);
  PyGILState_Release(state);
  return raised ? 1 : 0;
}

PyObject* trainer_run(PyObject* arguments) {
  PyObject* observer = nullptr;
  hmmseg_trainer* trainer = parse(arguments, "OO", &observer);
  hmmseg_model* model = nullptr;
  check_unlocked(
      [&](auto error) { return hmmseg_trainer_run(trainer, report, observer, &model, error); });
  return ModelCapsule::wrap(model);
}

}  // namespace

void add_trainers(PyObject* module) {
  static PyMethodDef functions[] = {method<trainer_new>("trainer_new"),
                                    method<trainer_set>("trainer_set"),
                                    method<trainer_add>("trainer_add"),
                                    method<trainer_add_file>("trainer_add_file"),
                                    method<trainer_add_sentence>("trainer_add_sentence"),
                                    method<trainer_run>("trainer_run"),
                                    {}};
  need(PyModule_AddFunctions(module, functions) == 0);
}

}  // namespace hmmseg::python
