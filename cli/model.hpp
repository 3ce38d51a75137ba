// hmmseg model info, hmmseg model import and hmmseg explain.
#pragma once

#include <string>
#include <vector>

namespace hmmseg::cli {

struct ModelArguments {
  std::string model;
  std::vector<std::string> dictionaries;
  std::string format = "table";
  std::string source;             // import
  std::string output;             // import
  std::vector<std::string> text;  // explain
};

void run_model_info(const ModelArguments& arguments);
void run_model_import(const ModelArguments& arguments);
void run_explain(const ModelArguments& arguments);

}  // namespace hmmseg::cli
