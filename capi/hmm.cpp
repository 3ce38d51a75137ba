// General HMMs: making, saving and asking them.
#include "base/file.hpp"
#include "hmm/inference.hpp"
#include "hmm_handle.hpp"

namespace hmm = hmmseg::hmm;
using namespace hmmseg::capi;

static_assert(HMMSEG_HMM_MISSING == hmm::kMissing);

namespace {

std::vector<std::string> copy_names(const char* const* names, size_t count) {
  std::vector<std::string> copy;
  copy.reserve(count);
  for (size_t i = 0; i < count; ++i) {
    copy.push_back(names == nullptr ? fmt::to_string(i) : required(names[i], "a name"));
  }
  return copy;
}

std::vector<double> copy_table(const double* table, size_t size, const char* name) {
  required(table, size, name);
  return {table, table + size};
}

using Recursion = double (*)(const hmm::Hmm&, hmm::Sequence, std::span<double>);

hmmseg_status fill_table(Recursion recursion, const hmmseg_hmm* handle, const int32_t* symbols,
                         size_t length, double* table, double* log_likelihood,
                         hmmseg_error* error) {
  return guard(error, [&] {
    const hmm::Hmm& model = required(handle, "hmm")->model;
    const hmm::Sequence sequence(required(symbols, length, "symbols"), length);
    double& result = *required(log_likelihood, "log_likelihood");
    result = table == nullptr
                 ? hmm::log_likelihood(model, sequence)
                 : recursion(model, sequence, {table, hmm::trellis_size(model.states(), length)});
  });
}

}  // namespace

std::vector<const char*> hmmseg::capi::c_strings(const std::vector<std::string>& names) {
  std::vector<const char*> pointers;
  pointers.reserve(names.size());
  for (const std::string& name : names) {
    pointers.push_back(name.c_str());
  }
  return pointers;
}

hmm::Names hmmseg::capi::names_of(const hmmseg_hmm_parameters* shape, bool with_symbols) {
  required(shape, "the parameters");
  const size_t symbols = with_symbols ? shape->symbol_count : 0;
  hmm::check_size(shape->state_count, symbols);
  hmm::Names names;
  names.states = copy_names(shape->states, shape->state_count);
  names.symbols = copy_names(shape->symbols, symbols);
  return names;
}

hmmseg_hmm::hmmseg_hmm(hmm::Hmm made)
    : model(std::move(made)),
      states(c_strings(model.names().states)),
      symbols(c_strings(model.names().symbols)),
      view{states.size(),
           symbols.size(),
           states.data(),
           symbols.data(),
           model.parameters().start.data(),
           model.parameters().transition.data(),
           model.parameters().emission.data()} {}

hmmseg_status hmmseg_hmm_new(const hmmseg_hmm_parameters* parameters, hmmseg_hmm** hmm,
                             hmmseg_error* error) {
  return create(hmm, error, [&] {
    hmm::Names names = names_of(parameters);
    const size_t n = parameters->state_count;
    hmm::Parameters tables;
    tables.start = copy_table(parameters->start, n, "start");
    tables.transition = copy_table(parameters->transition, n * n, "transition");
    tables.emission = copy_table(parameters->emission, n * parameters->symbol_count, "emission");
    return new hmmseg_hmm(hmm::Hmm(std::move(names), std::move(tables)));
  });
}

hmmseg_status hmmseg_hmm_open(const char* path, hmmseg_hmm** hmm, hmmseg_error* error) {
  return create(hmm, error, [&] {
    const std::string text = hmmseg::read_file(required(path, "path"));
    return new hmmseg_hmm(hmm::from_json(text, path));
  });
}

hmmseg_status hmmseg_hmm_read(const char* json, size_t size, const char* name, hmmseg_hmm** hmm,
                              hmmseg_error* error) {
  return create(hmm, error, [&] {
    return new hmmseg_hmm(
        hmm::from_json({required(json, size, "json"), size}, name != nullptr ? name : "model"));
  });
}

hmmseg_status hmmseg_hmm_save(const hmmseg_hmm* hmm, const char* path, hmmseg_error* error) {
  return guard(error, [&] {
    hmmseg::write_file(required(path, "path"), hmm::to_json(required(hmm, "hmm")->model));
  });
}

hmmseg_status hmmseg_hmm_json(const hmmseg_hmm* hmm, char** json, hmmseg_error* error) {
  return create(json, error,
                [&] { return copy_string(hmm::to_json(required(hmm, "hmm")->model)); });
}

const hmmseg_hmm_parameters* hmmseg_hmm_get(const hmmseg_hmm* hmm) {
  return hmm != nullptr ? &hmm->view : nullptr;
}

void hmmseg_hmm_free(hmmseg_hmm* hmm) {
  delete hmm;
}

hmmseg_status hmmseg_hmm_forward(const hmmseg_hmm* hmm, const int32_t* symbols, size_t length,
                                 double* log_alpha, double* log_likelihood, hmmseg_error* error) {
  return fill_table(hmm::forward, hmm, symbols, length, log_alpha, log_likelihood, error);
}

hmmseg_status hmmseg_hmm_backward(const hmmseg_hmm* hmm, const int32_t* symbols, size_t length,
                                  double* log_beta, double* log_likelihood, hmmseg_error* error) {
  return fill_table(hmm::backward, hmm, symbols, length, log_beta, log_likelihood, error);
}

hmmseg_status hmmseg_hmm_posterior(const hmmseg_hmm* hmm, const int32_t* symbols, size_t length,
                                   double* posteriors, double* log_likelihood,
                                   hmmseg_error* error) {
  return fill_table(hmm::posterior, hmm, symbols, length, posteriors, log_likelihood, error);
}

hmmseg_status hmmseg_hmm_viterbi(const hmmseg_hmm* hmm, const int32_t* symbols, size_t length,
                                 int32_t* path, double* log_probability, hmmseg_error* error) {
  return guard(error, [&] {
    double& result = *required(log_probability, "log_probability");
    result =
        hmm::viterbi(required(hmm, "hmm")->model, {required(symbols, length, "symbols"), length},
                     {required(path, length, "path"), length});
  });
}

hmmseg_status hmmseg_hmm_score_chain(const hmmseg_hmm* hmm, const int32_t* states, size_t length,
                                     double* log_likelihood, hmmseg_error* error) {
  return guard(error, [&] {
    double& result = *required(log_likelihood, "log_likelihood");
    result =
        hmm::score_chain(required(hmm, "hmm")->model, {required(states, length, "states"), length});
  });
}

hmmseg_status hmmseg_hmm_sample(const hmmseg_hmm* hmm, uint64_t seed, size_t length,
                                int32_t* states, int32_t* symbols, hmmseg_error* error) {
  return guard(error, [&] {
    hmm::sample(required(hmm, "hmm")->model, seed, {required(states, length, "states"), length},
                {symbols, symbols != nullptr ? length : 0});
  });
}
