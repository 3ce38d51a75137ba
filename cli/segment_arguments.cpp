#include <CLI/CLI.hpp>

#include <memory>

#include "commands.hpp"
#include "segment.hpp"

namespace hmmseg::cli {

void add_segment(CLI::App& app) {
  const auto arguments = std::make_shared<SegmentArguments>();
  CLI::App& command = *app.add_subcommand("segment", "Cut text into words, a line for each line");
  command.add_option("file", arguments->files, "Text files; none, or -, is standard input")
      ->type_name("FILE");
  command.add_option("--mode", arguments->mode, "words (default), chars, index or query")
      ->type_name("MODE");
  command.add_option("--format", arguments->format, "text (default), json or tags")
      ->type_name("FORMAT")
      ->transform(CLI::IsMember({"text", "json", "tags"}, CLI::ignore_case).description(""));
  command.add_option("--model", arguments->model, "A model file (default: the built-in model)")
      ->type_name("FILE");
  const auto add_repeated = [&](const char* flag, std::vector<std::string>& values,
                                const char* type, const char* help) {
    command.add_option(flag, values, help)->type_name(type)->allow_extra_args(false);
  };
  add_repeated("--dict", arguments->dictionaries, "FILE", "A user dictionary; may be repeated");
  add_repeated("--stop-words", arguments->stop_word_files, "FILE",
               "Words to leave out; may be repeated");
  add_repeated("--option", arguments->options, "NAME=VALUE",
               "Any other option of the tokenizer, such as fold_traditional=true");
  command
      .add_option("--encoding", arguments->encoding, "Of the input, such as GBK (default UTF-8)")
      ->type_name("NAME");
  command.add_option("--threads", arguments->threads, "The output stays in order (default 1)")
      ->type_name("N")
      ->check(CLI::Range(1, 256).description(""));
  command.callback([=] { run_segment(*arguments); });
}

}  // namespace hmmseg::cli
