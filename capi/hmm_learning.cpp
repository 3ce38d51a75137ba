// General HMMs: reading sequences and learning from them.
#include "base/file.hpp"
#include "hmm/learning.hpp"
#include "hmm/reader.hpp"
#include "hmm_handle.hpp"

namespace hmm = hmmseg::hmm;
using hmmseg::fail;
using hmmseg::Status;
using namespace hmmseg::capi;

static_assert(HMMSEG_HMM_STATES == static_cast<int>(hmm::Items::kStates));
static_assert(HMMSEG_HMM_LABELLED == static_cast<int>(hmm::Items::kLabelled));

struct hmmseg_hmm_reader {
  hmm::SequenceReader reader;
  std::vector<const char*> states;
  std::vector<const char*> symbols;
};

namespace {

std::vector<hmm::Sequence> split(const hmmseg_hmm_sequences* sequences, bool states) {
  required(sequences, "sequences");
  required(sequences->lengths, sequences->count, "lengths");
  const int32_t* next = states ? sequences->states : sequences->symbols;
  std::vector<hmm::Sequence> pieces;
  for (const size_t length : std::span(sequences->lengths, sequences->count)) {
    pieces.emplace_back(required(next, length, states ? "states" : "symbols"), length);
    next += length;
  }
  return pieces;
}

std::vector<hmm::Sequence> states_of(const hmmseg_hmm_sequences* sequences) {
  return split(sequences, true);
}

std::vector<hmm::Sequence> symbols_of(const hmmseg_hmm_sequences* sequences) {
  return split(sequences, false);
}

}  // namespace

hmmseg_status hmmseg_hmm_random(const hmmseg_hmm_parameters* shape, uint64_t seed, hmmseg_hmm** hmm,
                                hmmseg_error* error) {
  return create(hmm, error,
                [&] { return new hmmseg_hmm(hmm::random_model(names_of(shape), seed)); });
}

hmmseg_status hmmseg_hmm_fit_supervised(const hmmseg_hmm_parameters* shape,
                                        const hmmseg_hmm_sequences* sequences, double prior,
                                        hmmseg_hmm** hmm, hmmseg_error* error) {
  return create(hmm, error, [&] {
    return new hmmseg_hmm(
        hmm::fit_supervised(names_of(shape), states_of(sequences), symbols_of(sequences), prior));
  });
}

hmmseg_status hmmseg_hmm_fit_chain(const hmmseg_hmm_parameters* shape,
                                   const hmmseg_hmm_sequences* sequences, double prior,
                                   hmmseg_hmm** hmm, hmmseg_error* error) {
  return create(hmm, error, [&] {
    return new hmmseg_hmm(
        hmm::fit_chain(names_of(shape, false).states, states_of(sequences), prior));
  });
}

hmmseg_status hmmseg_hmm_fit(const hmmseg_hmm* from, const hmmseg_hmm_sequences* sequences,
                             uint32_t max_iterations, double tolerance, double prior,
                             hmmseg_hmm_callback callback, void* context, hmmseg_hmm** hmm,
                             hmmseg_error* error) {
  const auto report = [&](const hmm::FitProgress& at) {
    if (callback != nullptr &&
        callback(context, at.iteration, at.log_likelihood, at.converged ? 1 : 0) != 0) {
      fail(Status::kCancelled, "fitting was cancelled");
    }
  };
  return create(hmm, error, [&] {
    return new hmmseg_hmm(hmm::baum_welch(required(from, "from")->model, symbols_of(sequences),
                                          {max_iterations, tolerance, prior}, report));
  });
}

hmmseg_status hmmseg_hmm_reader_new(const hmmseg_hmm* hmm, hmmseg_hmm_items items,
                                    int allow_missing, hmmseg_hmm_reader** reader,
                                    hmmseg_error* error) {
  return create(reader, error, [&] {
    if (items < HMMSEG_HMM_SYMBOLS || items > HMMSEG_HMM_LABELLED) {
      fail(Status::kArgument, "{} is not a kind of item", items);
    }
    hmm::SequenceReader made(hmm != nullptr ? &hmm->model : nullptr, static_cast<hmm::Items>(items),
                             allow_missing != 0);
    return new hmmseg_hmm_reader{std::move(made), {}, {}};
  });
}

hmmseg_status hmmseg_hmm_reader_add(hmmseg_hmm_reader* reader, const char* const* items,
                                    size_t count, hmmseg_error* error) {
  return guard(error, [&] {
    std::vector<std::string_view> views;
    for (const char* item : std::span(required(items, count, "items"), count)) {
      views.emplace_back(required(item, "an item"));
    }
    required(reader, "reader")->reader.add(views);
  });
}

hmmseg_status hmmseg_hmm_reader_add_file(hmmseg_hmm_reader* reader, const char* path,
                                         hmmseg_error* error) {
  return guard(error, [&] {
    const std::string text = hmmseg::read_file(required(path, "path"));
    required(reader, "reader")->reader.add_text(text, path);
  });
}

hmmseg_status hmmseg_hmm_reader_get(hmmseg_hmm_reader* reader, hmmseg_hmm_sequences* sequences,
                                    hmmseg_hmm_parameters* shape, hmmseg_error* error) {
  return guard(error, [&] {
    const hmm::SequenceReader& read = required(reader, "reader")->reader;
    const auto or_null = [](const std::vector<int32_t>& numbers) {
      return numbers.empty() ? nullptr : numbers.data();
    };
    *required(sequences, "sequences") = {read.lengths().size(), read.lengths().data(),
                                         or_null(read.symbols()), or_null(read.states())};
    if (shape != nullptr) {
      reader->states = c_strings(read.state_names());
      reader->symbols = c_strings(read.symbol_names());
      *shape = {};
      shape->state_count = reader->states.size();
      shape->symbol_count = reader->symbols.size();
      shape->states = reader->states.data();
      shape->symbols = reader->symbols.data();
    }
  });
}

void hmmseg_hmm_reader_free(hmmseg_hmm_reader* reader) {
  delete reader;
}
