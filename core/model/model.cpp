#include "model/model.hpp"

#include "base/file.hpp"
#include "base/json.hpp"

namespace hmmseg {
namespace {

bool holds_json(std::string_view bytes) {
  const size_t first = bytes.find_first_not_of(" \t\r\n", bytes.starts_with("\uFEFF") ? 3 : 0);
  return first != std::string_view::npos && bytes[first] == '{';
}

}  // namespace

Model::Model(ModelFile file, std::string_view name) : file_(std::move(file)) {
  if (file_.header().kind == ModelKind::kContext) {
    context_ = ContextTables::view(file_.payload(), name);
  } else if (file_.header().kind == ModelKind::kClassic) {
    ClassicCounts counts = ClassicCounts::unpack(file_.payload(), name);
    in_file(name, [&] { counts.validate(); });
    classic_ = std::make_shared<const ClassicTables>(std::move(counts));
  } else {
    fail(Status::kFormat, "the model {} is of a kind that needs a newer hmmseg", name);
  }
}

Model Model::read(std::string_view bytes, std::string_view name) {
  if (holds_json(bytes)) {
    return {in_file(name, [&] { return ClassicCounts::from_json(bytes); }).pack(), name};
  }
  Model model(ModelFile::read(bytes, name), name);
  if (model.context_) {
    model.context_->validate(name);
  }
  return model;
}

Model Model::with_dictionary(std::string_view text, std::string_view name) const {
  Model model = *this;
  auto words = std::make_shared<const UserWords>(user_words(), text, name);
  model.user_words_ = words->size() == 0 ? nullptr : std::move(words);
  return model;
}

void Model::save(const std::string& path) const {
  if (classic_ && (path.ends_with(".json") || path.ends_with(".JSON"))) {
    write_file(path, classic_->counts().to_json());
  } else {
    write_file(path, file_.bytes());
  }
}

uint64_t Model::fingerprint() const {
  return file_.header().checksum + (user_words_ ? user_words_->fingerprint() : 0);
}

}  // namespace hmmseg
