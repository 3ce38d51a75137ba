// Tells which terms a table's index holds.
//
// A syllable stands for a hundred characters, most of which a given table lacks. FTS5 looks at
// each alternative again for every row that it visits, so it pays to ask once and leave those out.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "table.hpp"

namespace hmmseg::sqlite {

class Vocabulary {
 public:
  explicit Vocabulary(Table table) : table_(std::move(table)) {}

  // The look-ups for one query. It owns their statement, which would keep the table from closing.
  class Reader {
   public:
    explicit Reader(Vocabulary& vocabulary);

    // False only if no row has the term.
    bool may_hold(std::string_view term);

   private:
    Vocabulary& vocabulary_;
    std::optional<Statement> search_;
  };

  // Unless this is empty, it is the one term that the table's tokenizer must give for a query.
  std::string_view wanted_term() const { return wanted_term_; }

 private:
  Table table_;
  std::unordered_map<std::string, bool> held_;
  std::optional<unsigned> version_;  // of the database, when the absent terms were absent
  std::string_view wanted_term_;
};

}  // namespace hmmseg::sqlite
