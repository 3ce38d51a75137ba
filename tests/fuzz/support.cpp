#include "fuzz/support.hpp"

#include <map>

#include "base/file.hpp"
#include "handles.hpp"

namespace hmmseg::testing {

const std::string& stored_bytes(const std::string& name) {
  static std::map<std::string, std::string> files;
  std::string& bytes = files[name];
  if (bytes.empty()) {
    bytes = read_file(HMMSEG_TEST_DATA "/stored/" + name);
  }
  return bytes;
}

cli::Model stored_model(const std::string& name) {
  const std::string& bytes = stored_bytes(name);
  return cli::Model::make(hmmseg_model_read, bytes.data(), bytes.size(), name.c_str());
}

template <class Char>
std::vector<Kept> check_paths(const hmmseg_model* model, Settings settings,
                              std::basic_string_view<Char> text, size_t piece) {
  const auto tokenizer = make_tokenizer(model, settings);
  std::vector<Kept> tokens = tokens_of(tokenizer, text);
  require(tokens_of(tokenizer, text, piece) == tokens, "a stream gives the same tokens");
  folded(tokenizer, text);
  settings.emplace_back("cpu", "plain");
  require(tokens_of(make_tokenizer(model, settings), text) == tokens, "all code paths agree");
  return tokens;
}

template std::vector<Kept> check_paths(const hmmseg_model*, Settings, std::string_view, size_t);
template std::vector<Kept> check_paths(const hmmseg_model*, Settings, std::u16string_view, size_t);

void check_training(const char* algorithm, const hmmseg_model* from, hmmseg_input input,
                    std::string_view text) {
  const auto trainer =
      Handle<hmmseg_trainer, hmmseg_trainer_free>::make(hmmseg_trainer_new, algorithm, from);
  accepts(hmmseg_trainer_set, trainer.get(), "epochs", "2");
  const std::string_view sentence = "他 喜欢 音乐";
  call(hmmseg_trainer_add_sentence, trainer.get(), sentence.data(), sentence.size());
  if (!accepts(hmmseg_trainer_add, trainer.get(), input, text.data(), text.size(), "text")) {
    return;
  }
  const auto model =
      make_or_refuse<cli::Model>(hmmseg_trainer_run, trainer.get(), nullptr, nullptr);
  if (model.get() != nullptr) {
    Model::read(model.get()->model.file().bytes(), "trained");
    check_paths(model.get(), {{"mode", "index"}}, text, 100);
  }
}

}  // namespace hmmseg::testing
