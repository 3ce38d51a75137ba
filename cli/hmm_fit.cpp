#include <fmt/format.h>

#include "hmm.hpp"
#include "output_file.hpp"

namespace hmmseg::cli {
namespace {

int show_iteration(void* context, uint32_t iteration, double log_likelihood, int converged) {
  const char* end = iteration == *static_cast<uint32_t*>(context) ? "  (iteration limit)" : "";
  std::fprintf(stderr, "iteration %u  log likelihood %.6f%s\n", iteration, log_likelihood,
               converged != 0 ? "  (converged)" : end);
  return 0;
}

Hmm fit(const HmmArguments& arguments) {
  Hmm from;
  if (!arguments.model.empty()) {
    from = Hmm::make(hmmseg_hmm_open, arguments.model.c_str());
  }
  const hmmseg_hmm_items hidden = arguments.labelled ? HMMSEG_HMM_LABELLED : HMMSEG_HMM_SYMBOLS;
  const HmmReader reader =
      read_sequences(from.get(), arguments.chain ? HMMSEG_HMM_STATES : hidden, arguments);
  hmmseg_hmm_sequences sequences;
  hmmseg_hmm_parameters shape;
  call(hmmseg_hmm_reader_get, reader.get(), &sequences, &shape);
  if (arguments.chain || arguments.labelled) {
    return Hmm::make(arguments.chain ? hmmseg_hmm_fit_chain : hmmseg_hmm_fit_supervised, &shape,
                     &sequences, arguments.prior);
  }
  if (from.get() == nullptr) {
    shape.state_count = arguments.states;
    shape.states = nullptr;
    from = Hmm::make(hmmseg_hmm_random, &shape, arguments.seed);
  }
  uint32_t limit = arguments.iterations;
  return Hmm::make(hmmseg_hmm_fit, from.get(), &sequences, limit, arguments.tolerance,
                   arguments.prior, show_iteration, &limit);
}

}  // namespace

void run_hmm_fit(const HmmArguments& arguments) {
  if (arguments.model.empty() && arguments.states == 0 && !arguments.labelled && !arguments.chain) {
    throw std::runtime_error(
        "say what to fit: --states N or --model FILE for Baum-Welch, --labelled, or --chain");
  }
  if (arguments.output.empty()) {
    std::fputs(String::make(hmmseg_hmm_json, fit(arguments).get()).get(), stdout);
    return;
  }
  check_output(arguments.output, arguments.files);
  const Hmm hmm = fit(arguments);
  uninterrupted([&] { call(hmmseg_hmm_save, hmm.get(), arguments.output.c_str()); });
}

}  // namespace hmmseg::cli
