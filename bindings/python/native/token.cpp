#include "token.hpp"

#include <structmember.h>

#include <cstddef>

namespace hmmseg::python {
namespace {

struct Token {
  PyObject base;
  PyObject* term;
  uint32_t start;
  uint32_t end;
  uint32_t position;
  uint16_t position_length;
  uint8_t type;
  bool stacked;
};

PyTypeObject* token_type = nullptr;

Token* cast(PyObject* self) {
  return reinterpret_cast<Token*>(self);
}

// The arguments that make it again.
Reference fields(PyObject* self) {
  const Token& t = *cast(self);
  return Reference(Py_BuildValue("OIIIHBB", t.term, t.start, t.end, t.position, t.position_length,
                                 t.type, t.stacked));
}

PyObject* unpickle(PyObject* arguments, PyObject* /*keywords*/) {
  PyObject* term = nullptr;
  hmmseg_token t = {};
  need(PyArg_ParseTuple(arguments, "UIIIHBB", &term, &t.start_offset, &t.end_offset, &t.position,
                        &t.position_length, &t.type, &t.flags));
  return new_token(Reference(need(PyUnicode_FromObject(term))), t);
}

PyObject* reduce(PyObject* self, PyObject* /*unused*/) {
  return Py_BuildValue("ON", token_type, fields(self).release());
}

void destroy(PyObject* self) {
  Py_DECREF(cast(self)->term);
  PyObject_Free(self);
  Py_DECREF(token_type);
}

PyObject* type_name(PyObject* self, void* /*unused*/) {
  return Py_BuildValue("s", hmmseg_token_type_name(cast(self)->type));
}

PyObject* represent(PyObject* self) {
  const Token& t = *cast(self);
  const Reference type(type_name(self, nullptr));
  return PyUnicode_FromFormat(
      "Token(term=%R, start=%u, end=%u, position=%u, position_length=%u, type=%R, stacked=%s)",
      t.term, t.start, t.end, t.position, t.position_length, type.get(),
      t.stacked ? "True" : "False");
}

PyObject* compare(PyObject* self, PyObject* other, int operation) {
  if (Py_TYPE(other) != token_type || (operation != Py_EQ && operation != Py_NE)) {
    Py_RETURN_NOTIMPLEMENTED;
  }
  const Reference left = fields(self);
  const Reference right = fields(other);
  return left && right ? PyObject_RichCompare(left.get(), right.get(), operation) : nullptr;
}

Py_hash_t hash(PyObject* self) {
  const Reference all = fields(self);
  return all ? PyObject_Hash(all.get()) : -1;
}

Py_ssize_t length(PyObject* /*self*/) {
  return 3;
}

PyObject* item(PyObject* self, Py_ssize_t index) {
  const Token& t = *cast(self);
  if (index == 0) {
    Py_INCREF(t.term);
    return t.term;
  }
  if (index == 1 || index == 2) {
    return PyLong_FromUnsignedLong(index == 1 ? t.start : t.end);
  }
  PyErr_SetString(PyExc_IndexError, "a token unpacks as (term, start, end)");
  return nullptr;
}

template <class T>
PyType_Slot slot(int id, T* pointer) noexcept {
  return {id, reinterpret_cast<void*>(pointer)};
}

}  // namespace

PyObject* new_token(Reference term, const hmmseg_token& token) {
  Token* made = need(PyObject_New(Token, token_type));
  made->term = term.release();
  made->start = token.start_offset;
  made->end = token.end_offset;
  made->position = token.position;
  made->position_length = token.position_length;
  made->type = token.type;
  made->stacked = (token.flags & HMMSEG_FLAG_STACKED) != 0;
  return &made->base;
}

void add_token_type(PyObject* module) {
  static char doc[] = "A word or a unit of a text. It unpacks as (term, start, end).";
  static PyMemberDef members[] = {
      {"term", T_OBJECT_EX, offsetof(Token, term), READONLY, "The folded form, for an index."},
      {"start", T_UINT, offsetof(Token, start), READONLY, "It was written as text[start:end]."},
      {"end", T_UINT, offsetof(Token, end), READONLY, "The index after its last character."},
      {"position", T_UINT, offsetof(Token, position), READONLY, "In words or units, from 0."},
      {"position_length", T_USHORT, offsetof(Token, position_length), READONLY,
       "The positions that it spans."},
      {"stacked", T_BOOL, offsetof(Token, stacked), READONLY, "Whether it lies on top of units."},
      {}};
  static PyGetSetDef properties[] = {
      {"type", type_name, nullptr, "Elasticsearch's name, such as '<IDEOGRAPHIC>'.", nullptr}, {}};
  static PyMethodDef methods[] = {{"__reduce__", reduce, METH_NOARGS, nullptr}, {}};
  PyType_Slot slots[] = {slot(Py_tp_doc, doc),
                         slot(Py_tp_new, entry<unpickle, PyObject*, PyObject*>),
                         slot(Py_tp_dealloc, destroy),
                         slot(Py_tp_repr, represent),
                         slot(Py_tp_richcompare, compare),
                         slot(Py_tp_hash, hash),
                         slot(Py_sq_length, length),
                         slot(Py_sq_item, item),
                         slot(Py_tp_members, members),
                         slot(Py_tp_getset, properties),
                         slot(Py_tp_methods, methods),
                         {}};
  PyType_Spec spec = {"hmmseg.Token", sizeof(Token), 0, Py_TPFLAGS_DEFAULT, slots};
  token_type = reinterpret_cast<PyTypeObject*>(need(PyType_FromSpec(&spec)));
  need(PyModule_AddType(module, token_type) == 0);
}

}  // namespace hmmseg::python
