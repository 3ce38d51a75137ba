// Models and their dictionaries.
#include "base/file.hpp"
#include "handles.hpp"
#include "model/jieba_import.hpp"

using namespace hmmseg;
using namespace hmmseg::capi;

hmmseg_status hmmseg_model_default(hmmseg_model** model, hmmseg_error* error) {
  return create(model, error, [] { return new hmmseg_model{Model::builtin()}; });
}

hmmseg_status hmmseg_model_open(const char* path, hmmseg_model** model, hmmseg_error* error) {
  return create(model, error, [&] {
    const std::string bytes = read_file(required(path, "path"));
    return new hmmseg_model{Model::read(bytes, path)};
  });
}

hmmseg_status hmmseg_model_read(const void* data, size_t size, const char* name,
                                hmmseg_model** model, hmmseg_error* error) {
  return create(model, error, [&] {
    const std::string_view bytes(static_cast<const char*>(required(data, size, "data")), size);
    return new hmmseg_model{Model::read(bytes, name_or(name, "data"))};
  });
}

hmmseg_status hmmseg_model_import(const char* path, hmmseg_model** model, hmmseg_error* error) {
  return create(model, error,
                [&] { return new hmmseg_model{import_jieba(required(path, "path"))}; });
}

hmmseg_status hmmseg_model_save(const hmmseg_model* model, const char* path, hmmseg_error* error) {
  return guard(error, [&] { required(model, "model")->model.save(required(path, "path")); });
}

hmmseg_status hmmseg_model_add_dictionary(const hmmseg_model* base, const char* text, size_t size,
                                          const char* name, hmmseg_model** model,
                                          hmmseg_error* error) {
  return create(model, error, [&] {
    return new hmmseg_model{model_or_default(base).with_dictionary(
        {required(text, size, "text"), size}, name_or(name, "dictionary"))};
  });
}

hmmseg_status hmmseg_model_add_dictionary_file(const hmmseg_model* base, const char* path,
                                               hmmseg_model** model, hmmseg_error* error) {
  return create(model, error, [&] {
    const std::string text = read_file(required(path, "path"));
    return new hmmseg_model{model_or_default(base).with_dictionary(text, path)};
  });
}

uint64_t hmmseg_model_fingerprint(const hmmseg_model* model) {
  return model != nullptr ? model->model.fingerprint() : 0;
}

hmmseg_model* hmmseg_model_retain(hmmseg_model* model) {
  if (model != nullptr) {
    ++model->references;
  }
  return model;
}

void hmmseg_model_release(hmmseg_model* model) {
  if (model != nullptr && --model->references == 0) {
    delete model;
  }
}
