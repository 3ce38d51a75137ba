#include <CLI/CLI.hpp>

#include <memory>

#include "commands.hpp"
#include "hmm.hpp"

namespace hmmseg::cli {
namespace {

using Arguments = std::shared_ptr<HmmArguments>;

// CLI11 would read -1 as a huge unsigned number, and its own checks print DBL_MAX in full.
CLI::Validator whole_number() {
  const auto check = [](const std::string& value) {
    const bool digits = value.find_first_not_of("0123456789") == std::string::npos;
    return digits ? "" : value + " is not a whole number";
  };
  return {check, ""};
}

CLI::Option* add_model(CLI::App& command, const Arguments& arguments,
                       const char* help = "The model, as JSON") {
  return command.add_option("-m,--model", arguments->model, help)->type_name("FILE");
}

CLI::Option* add_allow_missing(CLI::App& command, const Arguments& arguments) {
  return command.add_flag("--unknown-as-missing", arguments->allow_missing,
                          "Treat a symbol that the model lacks as a missing observation");
}

template <class T>
CLI::Option* add_number(CLI::App& command, const char* flag, T& value, const char* help) {
  CLI::Option* option = command.add_option(flag, value, help)->type_name("NUMBER");
  if (value != 0) {
    option->capture_default_str();
  }
  return std::is_integral_v<T> ? option->check(whole_number()) : option;
}

void add_question(CLI::App& hmm, const Arguments& arguments, HmmQuestion question, const char* name,
                  const char* help) {
  CLI::App& command = *hmm.add_subcommand(name, help);
  const bool chain = question == HmmQuestion::kScore;
  add_model(command, arguments)->required();
  CLI::Option* items =
      command.add_option(chain ? "state" : "symbol", arguments->items, "One sequence");
  command
      .add_option("-i,--input", arguments->files,
                  "Read a sequence from each line of a file; - is standard input")
      ->type_name("FILE")
      ->excludes(items);
  if (!chain) {
    add_allow_missing(command, arguments);
  }
  if (!chain && question != HmmQuestion::kViterbi) {
    command.add_flag("--no-table", arguments->no_table, "Print only the likelihood");
  }
  command.callback([=] { run_hmm_question(question, *arguments); });
}

void add_sample(CLI::App& hmm, const Arguments& arguments) {
  CLI::App& command = *hmm.add_subcommand("sample", "Draw sequences from a model, one a line");
  add_model(command, arguments)->required();
  add_number(command, "--length", arguments->length, "Observations in a sequence")->required();
  add_number(command, "--count", arguments->count, "Sequences");
  add_number(command, "--seed", arguments->seed, "The same seed gives the same sequences");
  command.add_flag("--labelled", arguments->labelled, "Print each item as symbol/state");
  command.callback([=] { run_hmm_sample(*arguments); });
}

void add_fit(CLI::App& hmm, const Arguments& arguments) {
  CLI::App& command = *hmm.add_subcommand("fit", "Learn a model from sequences");
  command.add_option("file", arguments->files, "A sequence a line; - is standard input")
      ->type_name("FILE")
      ->required();
  command.add_option("-o,--output", arguments->output, "The model to write (default: print it)")
      ->type_name("FILE");
  CLI::Option* model = add_model(
      command, arguments, "Baum-Welch starts from this model; counting takes only its names");
  CLI::Option* labelled =
      command.add_flag("--labelled", arguments->labelled, "Count items that are symbol/state");
  CLI::Option* chain =
      command.add_flag("--chain", arguments->chain, "Count a plain Markov chain of states");
  chain->excludes(labelled);
  add_number(command, "--prior", arguments->prior, "A Dirichlet prior, added to each count");
  add_allow_missing(command, arguments)->needs(model);
  for (CLI::Option* option :
       {add_number(command, "--states", arguments->states,
                   "Baum-Welch starts from a random model with so many states")
            ->excludes(model),
        add_number(command, "--seed", arguments->seed, "For that random model"),
        add_number(command, "--iterations", arguments->iterations, "The most updates"),
        add_number(command, "--tolerance", arguments->tolerance,
                   "Stop once the log likelihood moves by less")}) {
    option->excludes(labelled)->excludes(chain);
  }
  command.callback([=] { run_hmm_fit(*arguments); });
}

}  // namespace

void add_hmm(CLI::App& app) {
  const auto arguments = std::make_shared<HmmArguments>();
  CLI::App& hmm = *app.add_subcommand("hmm", "General hidden Markov models and Markov chains");
  hmm.require_subcommand(1);
  add_question(hmm, arguments, HmmQuestion::kForward, "forward",
               "The likelihood of a sequence, and the alpha table");
  add_question(hmm, arguments, HmmQuestion::kBackward, "backward",
               "The likelihood of a sequence, and the beta table");
  add_question(hmm, arguments, HmmQuestion::kPosterior, "posterior",
               "The probability of each state at each step");
  add_question(hmm, arguments, HmmQuestion::kViterbi, "viterbi", "The most probable states");
  add_question(hmm, arguments, HmmQuestion::kScore, "score",
               "The likelihood of visible states, as in a plain Markov chain");
  add_sample(hmm, arguments);
  add_fit(hmm, arguments);
}

}  // namespace hmmseg::cli
