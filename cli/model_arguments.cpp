// The arguments of the commands that make, score and examine segmentation models.
#include <CLI/CLI.hpp>

#include <algorithm>
#include <memory>

#include "commands.hpp"
#include "model.hpp"
#include "train.hpp"

namespace hmmseg::cli {
namespace {

// An option that may be repeated, and that leaves the arguments after its value alone.
void add_files(CLI::App& command, const char* flag, std::vector<std::string>& paths,
               const char* help) {
  command.add_option(flag, paths, help)->type_name("FILE")->allow_extra_args(false);
}

// What open_model takes.
void add_model_options(CLI::App& command, std::string& model,
                       std::vector<std::string>& dictionaries, const char* flag = "--model") {
  command.add_option(flag, model, "A model file (default: the built-in model)")->type_name("FILE");
  add_files(command, "--dict", dictionaries, "A user dictionary; may be repeated");
}

void add_model_output(CLI::App& command, std::string& path) {
  command
      .add_option("-o,--output", path,
                  "The model to write; a classic model named *.json is written as JSON")
      ->type_name("MODEL")
      ->required();
}

}  // namespace

void add_train(CLI::App& app) {
  const auto arguments = std::make_shared<TrainArguments>();
  CLI::App& command = *app.add_subcommand("train", "Train a segmentation model");
  command
      .add_option("corpus", arguments->corpora,
                  "Space-separated, word/tag or CoNLL-U text; raw text for baum-welch")
      ->type_name("FILE")
      ->required();
  add_model_output(command, arguments->output);
  command
      .add_option("--algorithm", arguments->algorithm,
                  "perceptron (default), or counts or baum-welch for the classic model")
      ->type_name("NAME");
  command.add_option("--from", arguments->from, "Go on from a model file, or from 'builtin'")
      ->type_name("MODEL");
  add_files(command, "--dict", arguments->dictionaries, "Words for the model's lexicon");
  add_files(command, "--dev", arguments->dev, "A corpus to score; the best epoch is kept");
  const auto add_setting = [&](std::string name, const char* help) {
    const std::string flag = "--" + name;
    std::replace(name.begin(), name.end(), '-', '_');
    const auto set = [=](const std::string& value) { arguments->settings[name] = value; };
    command.add_option_function<std::string>(flag, set, help)->type_name("NUMBER");
  };
  add_setting("epochs", "Passes over the corpus");
  add_setting("seed", "The same seed and inputs give the same model (default 1)");
  add_setting("max-pairs", "Character pairs to keep beside those in words; fewer is faster");
  add_setting("smoothing", "Added to each count of a classic model; 0 for none (default 0.1)");
  command.add_flag_callback(
      "--no-builtin-lexicon", [=] { arguments->settings["builtin_lexicon"] = "false"; },
      "Do not know the built-in model's words");
  command.add_flag_callback(
      "--no-corpus-lexicon", [=] { arguments->settings["corpus_lexicon"] = "false"; },
      "Do not add the corpus's words to the model's lexicon");
  command.callback([=] { run_train(*arguments); });
}

void add_eval(CLI::App& app) {
  const auto arguments = std::make_shared<EvalArguments>();
  CLI::App& command = *app.add_subcommand("eval", "Score a model against segmented text");
  command.add_option("gold", arguments->gold, "Space-separated, word/tag or CoNLL-U text")
      ->type_name("FILE")
      ->required();
  add_model_options(command, arguments->model, arguments->dictionaries);
  command.callback([=] { run_eval(*arguments); });
}

void add_model(CLI::App& app) {
  const auto arguments = std::make_shared<ModelArguments>();
  CLI::App& group = *app.add_subcommand("model", "Examine or import a segmentation model");
  group.require_subcommand(1);

  CLI::App& info = *group.add_subcommand("info", "Print a model's kind, size and tables");
  add_model_options(info, arguments->model, arguments->dictionaries, "model,--model");
  info.add_option("--format", arguments->format, "table (default) or json")->type_name("FORMAT");
  info.callback([=] { run_model_info(*arguments); });

  CLI::App& jieba = *group.add_subcommand("import", "Make a classic model of jieba's HMM");
  jieba
      .add_option("source", arguments->source,
                  "jieba's finalseg folder, or cppjieba's hmm_model.utf8")
      ->type_name("PATH")
      ->required();
  add_model_output(jieba, arguments->output);
  jieba.callback([=] { run_model_import(*arguments); });
}

void add_explain(CLI::App& app) {
  const auto arguments = std::make_shared<ModelArguments>();
  CLI::App& command = *app.add_subcommand("explain", "Show why a text is cut as it is");
  command.add_option("text", arguments->text, "The text itself")->type_name("TEXT")->required();
  add_model_options(command, arguments->model, arguments->dictionaries);
  command.add_option("--format", arguments->format, "table (default), svg or json")
      ->type_name("FORMAT");
  command.callback([=] { run_explain(*arguments); });
}

}  // namespace hmmseg::cli
