// A dictionary is refused, or serves a tokenizer and a trainer. It is also the text to cut, since
// that holds its words.
#include "fuzz/support.hpp"

using namespace hmmseg;
using namespace hmmseg::testing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const cli::Model small = stored_model("context.hmmseg");
  const std::string_view words = FuzzInput(data, size).rest();
  const auto model =
      make_or_refuse<cli::Model>(hmmseg_model_add_dictionary, nullptr, words.data(), size, "d");
  if (model.get() == nullptr) {
    return 0;
  }
  std::string text(words);
  std::erase(text, '\n');
  while (size % 3 == 0 && !text.empty() && text.size() < 4000) {
    text += text;
  }
  check_paths<char>(model.get(), {{"mode", kModes[size % 4]}}, text, 1 + size);
  if (size % 16 == 0) {
    check_training("perceptron", small.get(), HMMSEG_INPUT_DICTIONARY, words);
  }
  return 0;
}
