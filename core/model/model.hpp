// Score tables plus user words. It is immutable, and copies share everything.
#pragma once

#include <optional>

#include "lexicon/user_words.hpp"
#include "model/classic_tables.hpp"
#include "model/context_tables.hpp"

namespace hmmseg {

class Model {
 public:
  static Model builtin();
  // Validates the bytes of a model file, binary or JSON. Errors call it `name`.
  static Model read(std::string_view bytes, std::string_view name);
  // Trusts a context model's tables.
  Model(ModelFile file, std::string_view name);

  Model with_dictionary(std::string_view text, std::string_view name) const;
  // A classic model is written as JSON if the path ends in .json.
  void save(const std::string& path) const;
  uint64_t fingerprint() const;

  const ModelFile& file() const { return file_; }
  // Null if it is another kind of model.
  const ContextTables* context() const { return context_ ? &*context_ : nullptr; }
  const ClassicTables* classic() const { return classic_.get(); }
  // Null if there are none.
  const UserWords* user_words() const { return user_words_.get(); }

 private:
  ModelFile file_;
  std::optional<ContextTables> context_;
  std::shared_ptr<const ClassicTables> classic_;
  std::shared_ptr<const UserWords> user_words_;
};

}  // namespace hmmseg
