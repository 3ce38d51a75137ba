// hmmseg train and hmmseg eval.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace hmmseg::cli {

struct TrainArguments {
  std::string algorithm = "perceptron";
  std::string output;
  std::string from;
  std::vector<std::string> corpora;
  std::vector<std::string> dictionaries;
  std::vector<std::string> dev;
  std::map<std::string, std::string> settings;  // for hmmseg_trainer_set
};

void run_train(const TrainArguments& arguments);

struct EvalArguments {
  std::string gold;
  std::string model;
  std::vector<std::string> dictionaries;
};

void run_eval(const EvalArguments& arguments);

}  // namespace hmmseg::cli
