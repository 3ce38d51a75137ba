// Segmented text in the three forms that corpora come in.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace hmmseg {

using Words = std::vector<std::string_view>;

// Gives the words of each sentence, as views of `text`. No sentence and no word is empty, and no
// word holds white space. The form is told from the text:
//
//   plain     a sentence a line, with white space between words
//   word/tag  the same with tags; People's Daily line numbers, brackets and readings are dropped
//   CoNLL-U   the FORM column; multiword ranges and empty nodes are skipped
//
// Errors call the text `name`, and may come after some sentences were given.
void read_corpus(std::string_view text, std::string_view name,
                 const std::function<void(const Words&)>& take);

}  // namespace hmmseg
