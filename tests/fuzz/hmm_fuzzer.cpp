// A general HMM's file is refused, or gives a model that samples, decodes, learns and saves.
#include <cmath>
#include <cstring>

#include "fuzz/support.hpp"

using namespace hmmseg;
using namespace hmmseg::testing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using Hmm = Handle<hmmseg_hmm, hmmseg_hmm_free>;
  const auto hmm =
      make_or_refuse<Hmm>(hmmseg_hmm_read, FuzzInput(data, size).rest().data(), size, "h");
  if (hmm.get() == nullptr) {
    return 0;
  }
  const auto json = cli::String::make(hmmseg_hmm_json, hmm.get());
  Hmm::make(hmmseg_hmm_read, json.get(), std::strlen(json.get()), "saved");

  constexpr size_t kLength = 20;
  const bool chain = hmmseg_hmm_get(hmm.get())->symbol_count == 0;
  int32_t states[kLength];
  int32_t symbols[kLength];
  double score = 0;
  call(hmmseg_hmm_sample, hmm.get(), size, kLength, states, chain ? nullptr : symbols);
  call(hmmseg_hmm_score_chain, hmm.get(), states, kLength, &score);
  require(std::isfinite(score), "what was drawn can happen");
  if (!chain) {
    std::vector<double> table(kLength * hmmseg_hmm_get(hmm.get())->state_count);
    double best = 0;
    call(hmmseg_hmm_posterior, hmm.get(), symbols, kLength, table.data(), &score);
    call(hmmseg_hmm_viterbi, hmm.get(), symbols, kLength, states, &best);
    require(best <= score + 1e-6, "one path is no likelier than all of them");
    const hmmseg_hmm_sequences seen = {1, &kLength, symbols, nullptr};
    Hmm::make(hmmseg_hmm_fit, hmm.get(), &seen, 2, 0, 0, nullptr, nullptr);
  }
  return 0;
}
