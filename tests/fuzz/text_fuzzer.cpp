// Any bytes, as UTF-8 and as UTF-16, give valid tokens, and the same ones by every route.
#include <algorithm>
#include <cstring>

#include "fuzz/support.hpp"

using namespace hmmseg;
using namespace hmmseg::testing;

namespace {

const hmmseg_model* choose_model(FuzzInput& input) {
  constexpr std::string_view kWords = "云计算\n喜欢 0\nC++ 11\na a\n哈哈\n哈哈哈\n（株）\n😀!\n";
  static const cli::Model models[] = {
      {},
      stored_model("classic.hmmseg"),
      cli::Model::make(hmmseg_model_add_dictionary, nullptr, kWords.data(), kWords.size(), "d")};
  return models[input.choose(std::size(models))].get();
}

Settings choose_settings(FuzzInput& input) {
  const Settings unusual = {{"normalize", "false"},         {"fold_accents", "false"},
                            {"fold_traditional", "true"},   {"keep_punctuation", "true"},
                            {"stop_words", "的 a 喜欢"},    {"remove_stop_punctuation", "-_，"},
                            {"add_stop_punctuation", "😀→"}, {"fold_traditional", "false"}};
  Settings settings = {{"mode", kModes[input.choose(std::size(kModes))]}};
  for (size_t bits = input.choose(256); const auto& setting : unusual) {
    if (std::exchange(bits, bits / 2) % 2 != 0) {
      settings.push_back(setting);
    }
  }
  return settings;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  FuzzInput input(data, size);
  const hmmseg_model* model = choose_model(input);
  const Settings settings = choose_settings(input);
  const size_t piece = 1 + input.choose(256);
  // Most faults lie where windows meet, which a short input reaches only when it is repeated.
  const size_t least = input.choose(4) == 0 ? 5000 : 0;
  std::string text(input.rest());
  while (!text.empty() && text.size() < least) {
    text += input.rest();
  }

  const std::vector<Kept> narrow = check_paths<char>(model, settings, text, piece);
  const std::u16string converted = to_utf16(text);
  if (to_utf8(converted) == text) {
    const auto alike = [](const Kept& a, const Kept& b) {
      return a.term == b.term && a.position == b.position && a.type == b.type;
    };
    require(
        std::ranges::equal(narrow, check_paths<char16_t>(model, settings, converted, piece), alike),
        "both encodings give the same tokens");
  } else {
    std::u16string raw(text.size() / 2, 0);
    std::memcpy(raw.data(), text.data(), 2 * raw.size());
    check_paths<char16_t>(model, settings, raw, piece);
  }
  if (text.size() < 200) {
    const char* const formats[] = {"table", "json", "svg"};
    make_or_refuse<cli::String>(hmmseg_explain, model, text.data(), text.size(),
                                formats[piece % 3]);
  }
  return 0;
}
