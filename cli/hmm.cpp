#include "hmm.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <span>

namespace hmmseg::cli {
namespace {

using Sequence = std::span<const int32_t>;

// The limit that hmmseg.h states for a trellis, which also bounds a sample.
constexpr size_t kMaxCells = size_t{1} << 28;

template <class Item>
void print_array(size_t count, const Item& print_item) {
  std::putchar('[');
  for (size_t i = 0; i < count; ++i) {
    std::fputs(i == 0 ? "" : ", ", stdout);
    print_item(i);
  }
  std::putchar(']');
}

// JSON has no infinity.
void print_exact(double value) {
  std::fputs(std::isfinite(value) ? fmt::to_string(value).c_str() : "null", stdout);
}

// The last digits are noise from the round trip through a logarithm.
void print_exp(double logarithm) {
  fmt::print("{:.13g}", std::exp(logarithm));
}

void print_total(std::string_view key, double logarithm) {
  fmt::print("{{\"log_{}\": {}, \"{}\": ", key, logarithm, key);
  print_exp(logarithm);
}

// Prints one JSON object, on one line, for each sequence.
class Answers {
 public:
  Answers(const hmmseg_hmm* hmm, bool tables) : hmm_(hmm), tables_(tables) {
    const hmmseg_hmm_parameters& model = *hmmseg_hmm_get(hmm);
    for (const char* name : std::span(model.states, model.state_count)) {
      states_.push_back(nlohmann::json(name).dump());
    }
  }

  void print(HmmQuestion question, Sequence sequence) {
    switch (question) {
      case HmmQuestion::kForward:
        print_likelihood(hmmseg_hmm_forward, sequence);
        print_table("alpha", print_exp);
        print_table("log_alpha", print_exact);
        break;
      case HmmQuestion::kBackward:
        print_likelihood(hmmseg_hmm_backward, sequence);
        print_table("beta", print_exp);
        print_table("log_beta", print_exact);
        break;
      case HmmQuestion::kPosterior:
        print_likelihood(hmmseg_hmm_posterior, sequence);
        print_table("posterior", print_exact);
        break;
      case HmmQuestion::kViterbi:
        print_path(sequence);
        break;
      case HmmQuestion::kScore:
        call(hmmseg_hmm_score_chain, hmm_, sequence.data(), sequence.size(), &total_);
        print_total("likelihood", total_);
        break;
    }
    std::puts("}");
  }

 private:
  void print_likelihood(decltype(hmmseg_hmm_forward) recursion, Sequence symbols) {
    const size_t cells = tables_ ? symbols.size() * states_.size() : 0;
    if (cells > kMaxCells) {
      throw std::runtime_error(
          fmt::format("the table would hold more than {} numbers; use --no-table", kMaxCells));
    }
    table_.resize(cells);
    call(recursion, hmm_, symbols.data(), symbols.size(), tables_ ? table_.data() : nullptr,
         &total_);
    print_total("likelihood", total_);
    if (tables_) {
      fmt::print(", \"states\": [{}]", fmt::join(states_, ", "));
    }
  }

  void print_table(std::string_view key, void (*print_number)(double)) const {
    if (tables_) {
      const size_t n = states_.size();
      fmt::print(", \"{}\": ", key);
      print_array(table_.size() / n, [&](size_t t) {
        print_array(n, [&](size_t i) { print_number(table_[t * n + i]); });
      });
    }
  }

  void print_path(Sequence symbols) {
    std::vector<int32_t> path(symbols.size());
    call(hmmseg_hmm_viterbi, hmm_, symbols.data(), symbols.size(), path.data(), &total_);
    print_total("probability", total_);
    std::fputs(", \"path\": ", stdout);
    print_array(path.size(), [&](size_t t) { std::fputs(states_[path[t]].c_str(), stdout); });
  }

  const hmmseg_hmm* hmm_;
  bool tables_;
  std::vector<std::string> states_;  // as JSON
  std::vector<double> table_;
  double total_ = 0;
};

}  // namespace

HmmReader read_sequences(const hmmseg_hmm* hmm, hmmseg_hmm_items items,
                         const HmmArguments& arguments) {
  auto reader = HmmReader::make(hmmseg_hmm_reader_new, hmm, items, arguments.allow_missing);
  if (!arguments.items.empty()) {
    std::vector<const char*> names(arguments.items.size());
    std::ranges::transform(arguments.items, names.begin(), &std::string::c_str);
    call(hmmseg_hmm_reader_add, reader.get(), names.data(), names.size());
  }
  for (const std::string& path : arguments.files) {
    call(hmmseg_hmm_reader_add_file, reader.get(), path == "-" ? "/dev/stdin" : path.c_str());
  }
  hmmseg_hmm_sequences sequences;
  call(hmmseg_hmm_reader_get, reader.get(), &sequences, nullptr);
  if (sequences.count == 0) {
    throw std::runtime_error(
        arguments.files.empty()
            ? "no sequence: give one as arguments, or use --input FILE"
            : fmt::format("there is no sequence in {}", fmt::join(arguments.files, ", ")));
  }
  return reader;
}

void run_hmm_question(HmmQuestion question, const HmmArguments& arguments) {
  const auto hmm = Hmm::make(hmmseg_hmm_open, arguments.model.c_str());
  const bool chain = question == HmmQuestion::kScore;
  const HmmReader reader =
      read_sequences(hmm.get(), chain ? HMMSEG_HMM_STATES : HMMSEG_HMM_SYMBOLS, arguments);
  hmmseg_hmm_sequences sequences;
  call(hmmseg_hmm_reader_get, reader.get(), &sequences, nullptr);
  Answers answers(hmm.get(), !arguments.no_table);
  const int32_t* next = chain ? sequences.states : sequences.symbols;
  for (size_t k = 0; k < sequences.count; next += sequences.lengths[k++]) {
    try {
      answers.print(question, {next, sequences.lengths[k]});
    } catch (const std::runtime_error& error) {
      if (sequences.count == 1) {
        throw;
      }
      throw std::runtime_error(fmt::format("sequence {}: {}", k + 1, error.what()));
    }
  }
}

void run_hmm_sample(const HmmArguments& arguments) {
  const auto hmm = Hmm::make(hmmseg_hmm_open, arguments.model.c_str());
  const hmmseg_hmm_parameters& model = *hmmseg_hmm_get(hmm.get());
  if (arguments.length > kMaxCells) {
    throw std::runtime_error(fmt::format("--length is at most {}", kMaxCells));
  }
  const bool chain = model.symbol_count == 0;
  std::vector<int32_t> states(arguments.length);
  std::vector<int32_t> symbols(arguments.length);
  // Seeds one apart would otherwise share all their sequences but one.
  constexpr uint64_t kSeedStride = 0x9E3779B97F4A7C15;
  for (size_t k = 0; k < arguments.count; ++k) {
    call(hmmseg_hmm_sample, hmm.get(), arguments.seed + k * kSeedStride, states.size(),
         states.data(), chain ? nullptr : symbols.data());
    for (size_t t = 0; t < states.size(); ++t) {
      const char* state = model.states[states[t]];
      fmt::print("{}{}", t == 0 ? "" : " ", chain ? state : model.symbols[symbols[t]]);
      if (arguments.labelled && !chain) {
        fmt::print("/{}", state);
      }
    }
    std::putchar('\n');
  }
}

}  // namespace hmmseg::cli
