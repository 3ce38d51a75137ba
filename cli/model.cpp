#include "model.hpp"

#include <fmt/format.h>

#include "open_model.hpp"
#include "output_file.hpp"

namespace hmmseg::cli {

void run_model_info(const ModelArguments& arguments) {
  const Model model = open_model(arguments.model, arguments.dictionaries);
  std::fputs(String::make(hmmseg_model_info, model.get(), arguments.format.c_str()).get(), stdout);
}

void run_model_import(const ModelArguments& arguments) {
  check_output(arguments.output, {arguments.source});
  save_model(Model::make(hmmseg_model_import, arguments.source.c_str()), arguments.output);
}

void run_explain(const ModelArguments& arguments) {
  const Model model = open_model(arguments.model, arguments.dictionaries);
  const std::string text = fmt::to_string(fmt::join(arguments.text, " "));
  const auto explanation =
      String::make(hmmseg_explain, model.get(), text.data(), text.size(), arguments.format.c_str());
  std::fputs(explanation.get(), stdout);
}

}  // namespace hmmseg::cli
