// hmmseg segment.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace hmmseg::cli {

struct SegmentArguments {
  std::vector<std::string> files;
  std::string mode = "words";
  std::string format = "text";
  std::string encoding = "UTF-8";
  std::string model;
  std::vector<std::string> dictionaries;
  std::vector<std::string> stop_word_files;
  std::vector<std::string> options;  // each is NAME=VALUE
  unsigned threads = 1;
};

void run_segment(const SegmentArguments& arguments);

}  // namespace hmmseg::cli
