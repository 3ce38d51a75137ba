// Tokenizers, which any number of Python threads may share.
#include "glue.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "text.hpp"
#include "token.hpp"

namespace hmmseg::python {
namespace {

// Winning the GIL back can take milliseconds, so a call that takes microseconds keeps it.
constexpr size_t kUnlockedLength = 1024;

using Handle = Owned<hmmseg_tokenizer, hmmseg_tokenizer_free>;

// Holds as many of the library's tokenizers as there have been calls at once. The GIL guards it.
struct Pool {
  Owned<hmmseg_model, hmmseg_model_release> model;
  Owned<hmmseg_options, hmmseg_options_free> options;
  std::vector<Handle> idle;
  size_t size = 0;
};

void delete_pool(Pool* pool) {
  delete pool;
}

constexpr char kPoolName[] = "hmmseg.Tokenizer";
using PoolCapsule = Capsule<Pool, delete_pool, kPoolName>;

// One of a pool's tokenizers, for one call, and that call's result.
class Lease {
 public:
  explicit Lease(PyObject* capsule) : pool_(*PoolCapsule::get(capsule)) {
    if (pool_.idle.empty()) {
      pool_.idle.reserve(++pool_.size);
      hmmseg_tokenizer* made = nullptr;
      check([&](hmmseg_error* error) {
        return hmmseg_tokenizer_new(pool_.model.get(), pool_.options.get(), &made, error);
      });
      handle_.reset(made);
    } else {
      handle_ = std::move(pool_.idle.back());
      pool_.idle.pop_back();
    }
  }
  ~Lease() { pool_.idle.push_back(std::move(handle_)); }

  // `function` takes a tokenizer, then `input`, then an encoding, a result and an error.
  template <class Function, class... Input>
  const hmmseg_result& run(size_t length, Function function, Input... input) {
    const auto call = [&](hmmseg_error* error) {
      return function(handle_.get(), input..., HMMSEG_UTF16, &result_, error);
    };
    length < kUnlockedLength ? check(call) : check_unlocked(call);
    return result_;
  }

  uint64_t fingerprint() const { return hmmseg_tokenizer_fingerprint(handle_.get()); }

 private:
  Pool& pool_;
  Handle handle_;
  hmmseg_result result_;
};

// One text and its part of a result.
struct Analysis {
  PyObject* text;
  const char16_t* utf16;
  const char16_t* terms;
  std::span<const hmmseg_token> tokens;
};

PyObject* list_tokens(const Analysis& in) {
  const std::vector<uint32_t> indexes = str_indexes(in.text);
  Reference list(need(PyList_New(in.tokens.size())));
  Py_ssize_t count = 0;
  for (hmmseg_token token : in.tokens) {
    if (!indexes.empty()) {
      token.start_offset = indexes[token.start_offset];
      token.end_offset = indexes[token.end_offset];
    }
    Reference term(to_str({in.terms + token.term_offset, token.term_length}));
    PyList_SET_ITEM(list.get(), count++, new_token(std::move(term), token));
  }
  return list.release();
}

PyObject* list_words(const Analysis& in) {
  Reference list(need(PyList_New(in.tokens.size())));
  Py_ssize_t count = 0;
  uint32_t done = 0;
  for (const hmmseg_token& token : in.tokens) {
    // One character can give several tokens, and is written once.
    if (token.end_offset > done) {
      const uint32_t start = std::max(token.start_offset, done);
      done = token.end_offset;
      PyList_SET_ITEM(list.get(), count++, to_str({in.utf16 + start, done - start}));
    }
  }
  Py_SET_SIZE(list.get(), count);
  return list.release();
}

const char16_t* terms_of(const hmmseg_result& result) {
  return static_cast<const char16_t*>(result.terms);
}

template <auto List>
PyObject* single(PyObject* const* arguments, Py_ssize_t count) {
  need(count == 2 || PyErr_BadArgument() != 0);
  Lease lease(arguments[0]);
  std::u16string scratch;
  const std::u16string_view text = to_utf16(arguments[1], scratch);
  const hmmseg_result& result = lease.run(text.size(), hmmseg_tokenize, text.data(), text.size());
  return List({arguments[1], text.data(), terms_of(result), {result.tokens, result.token_count}});
}

template <auto List>
PyObject* batch(PyObject* arguments) {
  PyObject* pool = nullptr;
  PyObject* texts = nullptr;
  need(PyArg_ParseTuple(arguments, "OO!", &pool, &PyTuple_Type, &texts));
  std::vector<size_t> lengths(PyTuple_GET_SIZE(texts));
  std::u16string joined;
  std::u16string scratch;
  for (size_t i = 0; i < lengths.size(); ++i) {
    const std::u16string_view text = to_utf16(PyTuple_GET_ITEM(texts, i), scratch);
    joined += text;
    lengths[i] = text.size();
  }
  Lease lease(pool);
  const char16_t* text = joined.data();
  const hmmseg_result& result =
      lease.run(joined.size(), hmmseg_tokenize_batch, text, lengths.data(), lengths.size());
  Reference lists(need(PyList_New(lengths.size())));
  for (size_t i = 0; i < lengths.size(); text += lengths[i++]) {
    const std::span tokens(result.tokens + result.text_starts[i],
                           result.tokens + result.text_starts[i + 1]);
    PyObject* list = List({PyTuple_GET_ITEM(texts, i), text, terms_of(result), tokens});
    PyList_SET_ITEM(lists.get(), i, list);
  }
  return lists.release();
}

PyObject* fold(PyObject* arguments) {
  PyObject* pool = nullptr;
  PyObject* str = nullptr;
  need(PyArg_ParseTuple(arguments, "OO", &pool, &str));
  Lease lease(pool);
  std::u16string scratch;
  const std::u16string_view text = to_utf16(str, scratch);
  const hmmseg_result& result = lease.run(text.size(), hmmseg_fold, text.data(), text.size());
  return to_str({terms_of(result), result.terms_length});
}

PyObject* tokenizer_new(PyObject* arguments) {
  PyObject* model = nullptr;
  PyObject* pairs = nullptr;
  need(PyArg_ParseTuple(arguments, "OO!", &model, &PyTuple_Type, &pairs));
  auto pool = std::make_unique<Pool>();
  if (model != Py_None) {
    pool->model.reset(hmmseg_model_retain(ModelCapsule::get(model)));
  }
  hmmseg_options* options = nullptr;
  check([&](hmmseg_error* error) { return hmmseg_options_new(&options, error); });
  pool->options.reset(options);
  for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(pairs); ++i) {
    const char* name = nullptr;
    const char* value = nullptr;
    need(PyArg_ParseTuple(PyTuple_GET_ITEM(pairs, i), "ss", &name, &value));
    check([&](hmmseg_error* error) { return hmmseg_options_set(options, name, value, error); });
  }
  return PoolCapsule::wrap(pool.release());
}

PyObject* tokenizer_fingerprint(PyObject* arguments) {
  PyObject* pool = nullptr;
  need(PyArg_ParseTuple(arguments, "O", &pool));
  return PyLong_FromUnsignedLongLong(Lease(pool).fingerprint());
}

// A function that takes its arguments as an array, which saves making a tuple for short texts.
template <auto Body, class... Keywords>
PyMethodDef fast_method(const char* name) noexcept {
  auto* erased =
      reinterpret_cast<void (*)()>(entry<Body, PyObject* const*, Py_ssize_t, Keywords...>);
  const int flags = METH_FASTCALL | (sizeof...(Keywords) == 0 ? 0 : METH_KEYWORDS);
  return {name, reinterpret_cast<PyCFunction>(erased), flags, nullptr};
}

// hmmseg.cut or hmmseg.tokenize. Entering Python code is a large part of the time that a query
// takes, so a text alone goes straight to a pool, and only other calls to the general function.
template <auto List>
struct Shortcut {
  static inline PyObject* pool;
  static inline PyObject* general;
  static inline PyMethodDef definition;

  static PyObject* call(PyObject* const* arguments, Py_ssize_t count, PyObject* keywords) {
    if (count != 1 || keywords != nullptr) {
      return PyObject_Vectorcall(general, arguments, count, keywords);
    }
    PyObject* const both[] = {pool, arguments[0]};
    return single<List>(both, 2);
  }

  static PyObject* make(PyObject* arguments) {
    const char* name = nullptr;
    const char* doc = nullptr;
    need(PyArg_ParseTuple(arguments, "ssOO", &name, &doc, &pool, &general));
    Py_INCREF(arguments);  // All four are used until the process ends.
    definition = fast_method<call, PyObject*>(name);
    definition.ml_doc = doc;
    const Reference module(need(PyUnicode_FromString("hmmseg")));
    return PyCFunction_NewEx(&definition, nullptr, module.get());
  }
};

}  // namespace

void add_tokenizers(PyObject* module) {
  static PyMethodDef functions[] = {method<tokenizer_new>("tokenizer_new"),
                                    method<tokenizer_fingerprint>("tokenizer_fingerprint"),
                                    fast_method<single<list_tokens>>("tokenize"),
                                    fast_method<single<list_words>>("cut"),
                                    method<batch<list_tokens>>("tokenize_batch"),
                                    method<batch<list_words>>("cut_batch"),
                                    method<Shortcut<list_tokens>::make>("tokenize_shortcut"),
                                    method<Shortcut<list_words>::make>("cut_shortcut"),
                                    method<fold>("fold"),
                                    {}};
  need(PyModule_AddFunctions(module, functions) == 0);
}

}  // namespace hmmseg::python
