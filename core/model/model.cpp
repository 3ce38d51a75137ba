#include "model/model.hpp"

#include "base/error.hpp"
#include "base/file.hpp"

namespace hmmseg {

Model::Model(ModelFile file, std::string_view name) : file_(std::move(file)) {
  if (file_.header().kind != ModelKind::kContext) {
    fail(Status::kFormat, "the model {} is of a kind that needs a newer hmmseg", name);
  }
  context_ = ContextTables::view(file_.payload(), name);
}

Model Model::read(std::string_view bytes, std::string_view name) {
  Model model(ModelFile::read(bytes, name), name);
  model.context_->validate(name);
  return model;
}

Model Model::with_dictionary(std::string_view text, std::string_view name) const {
  Model model = *this;
  auto words = std::make_shared<const UserWords>(user_words(), text, name);
  model.user_words_ = words->size() == 0 ? nullptr : std::move(words);
  return model;
}

void Model::save(const std::string& path) const {
  write_file(path, file_.bytes());
}

uint64_t Model::fingerprint() const {
  return file_.header().checksum + (user_words_ ? user_words_->fingerprint() : 0);
}

}  // namespace hmmseg
