// A model file is refused, or is safe to use in every way. Binary files get the right checksum,
// so that their validation is what is tested.
#include <cstring>

#include "capi/pinyin_search.hpp"
#include "faults/scratch.hpp"
#include "fuzz/support.hpp"
#include "model/model.hpp"

using namespace hmmseg;
using namespace hmmseg::testing;

namespace {

constexpr std::string_view kText = "我很喜欢看电影热辣滚烫，這部喜剧片 A 好看3天𠮷。";

// Each edit is a table, a place in it and a byte. Most of a context model's file is the table of
// codes, so places in the whole file would seldom meet the others.
std::string edited(const std::string& name, FuzzInput input) {
  const Model model = Model::read(stored_bytes(name), name);
  const std::string_view original = model.file().payload();
  std::vector<std::span<const std::byte>> tables = {std::as_bytes(std::span(original))};
  if (const ContextTables* context = model.context()) {
    tables = {tables[0].first(sizeof context->constants),
              std::as_bytes(context->code_of),
              std::as_bytes(context->key_of),
              std::as_bytes(context->rows),
              std::as_bytes(context->trie.roots),
              std::as_bytes(context->trie.nodes),
              std::as_bytes(std::span(context->tags))};
  }
  std::string payload(original);
  while (input.rest().size() >= 4) {
    const auto table = tables[input.choose(tables.size())];
    const size_t high = input.choose(256);
    const size_t place = (256 * high + input.choose(256)) % table.size();
    payload[reinterpret_cast<const char*>(&table[place]) - original.data()] =
        static_cast<char>(input.choose(256));
  }
  return std::string(ModelFile::pack(model.file().header().kind, payload).bytes());
}

cli::Model open(FuzzInput input) {
  const auto read = [](std::string_view bytes) {
    return make_or_refuse<cli::Model>(hmmseg_model_read, bytes.data(), bytes.size(), "m");
  };
  static const Scratch scratch;
  const size_t size = input.rest().size();
  switch (input.choose(8)) {
    case 0:
      return read(ModelFile::pack(static_cast<ModelKind>(size % 4), input.rest()).bytes());
    case 1:
      return read(edited("classic.hmmseg", input));
    case 2:  // a line feed, as text files end
      if (cli::Model model = read(input.rest()); model.get() != nullptr) {
        return model;
      }
      return make_or_refuse<cli::Model>(hmmseg_model_import,
                                        scratch.write("hmm_model.utf8", input.rest()).c_str());
    case 3:
      scratch.write("prob_start.py", "P={'B': -1}");
      scratch.write("prob_trans.py", "P={}");
      scratch.write("prob_emit.py", input.rest());
      return make_or_refuse<cli::Model>(hmmseg_model_import, scratch.path(".").c_str());
    default:
      return read(edited("context.hmmseg", input));
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const cli::Model model = open({data, size});
  if (model.get() == nullptr) {
    return 0;
  }
  // Tables that no trainer makes may cut differently on different code paths.
  for (const char* cpu : {"auto", "plain"}) {
    tokens_of(make_tokenizer(model.get(), {{"mode", "index"}, {"cpu", cpu}}), kText);
  }
  cli::String::make(hmmseg_explain, model.get(), kText.data(), kText.size(), "json");
  const auto info = cli::String::make(hmmseg_model_info, model.get(), "table");
  PinyinSearch(model.get()).parse("woxihuan kdy");
  if (size % 4 == 0) {
    const bool classic = std::strstr(info.get(), "classic") != nullptr;
    check_training(classic ? "baum-welch" : "perceptron", model.get(), HMMSEG_INPUT_CORPUS, kText);
  }
  return 0;
}
