#include "hmm/reader.hpp"

#include "base/error.hpp"
#include "base/lines.hpp"

namespace hmmseg::hmm {
namespace {

constexpr size_t kNamesShown = 12;

}  // namespace

int32_t SequenceReader::Column::learn(std::string_view name) {
  const auto number = static_cast<int32_t>(names.size());
  names.emplace_back(name);
  index.emplace(name, number);
  return number;
}

void SequenceReader::Column::truncate(size_t name_count, size_t number_count) {
  for (; names.size() > name_count; names.pop_back()) {
    index.erase(names.back());
  }
  numbers.resize(number_count);
}

SequenceReader::SequenceReader(const Hmm* model, Items items, bool allow_missing)
    : items_(items), closed_(model != nullptr), allow_missing_(allow_missing) {
  if (model == nullptr) {
    return;
  }
  for (const std::string& name : model->names().states) {
    states_.learn(name);
  }
  const size_t symbols = items == Items::kStates ? 0 : model->weights().symbols();
  for (size_t i = 0; i < symbols; ++i) {
    symbols_.learn(model->names().symbols[i]);
  }
}

template <class Body>
void SequenceReader::all_or_nothing(const Body& body) {
  const size_t sequences = lengths_.size();
  const std::pair states(states_.names.size(), states_.numbers.size());
  const std::pair symbols(symbols_.names.size(), symbols_.numbers.size());
  try {
    body();
  } catch (...) {
    lengths_.resize(sequences);
    states_.truncate(states.first, states.second);
    symbols_.truncate(symbols.first, symbols.second);
    throw;
  }
}

void SequenceReader::add(std::span<const std::string_view> items) {
  all_or_nothing([&] { append(items); });
}

void SequenceReader::add_text(std::string_view text, std::string_view name) {
  std::vector<std::string_view> items;
  all_or_nothing([&] {
    for_each_line(text, name, [&](std::string_view line, size_t number) {
      split_fields(line, items);
      try {
        if (!items.empty()) {
          append(items);
        }
      } catch (const Error& error) {
        fail(Status::kFormat, "{}:{}: {}", name, number, error.what());
      }
    });
  });
}

void SequenceReader::append(std::span<const std::string_view> items) {
  size_t position = 0;
  for (const std::string_view item : items) {
    ++position;
    if (items_ != Items::kLabelled) {
      append(items_ == Items::kStates ? states_ : symbols_, item, position);
      continue;
    }
    const size_t slash = item.rfind('/');
    if (slash == std::string_view::npos || slash == 0 || slash + 1 == item.size()) {
      fail(Status::kArgument, "\"{}\" at position {} is not symbol/state", item, position);
    }
    append(symbols_, item.substr(0, slash), position);
    append(states_, item.substr(slash + 1), position);
  }
  lengths_.push_back(items.size());
}

void SequenceReader::append(Column& column, std::string_view name, size_t position) {
  const bool symbol = &column == &symbols_;
  if (const auto known = column.index.find(name); known != column.index.end()) {
    column.numbers.push_back(known->second);
  } else if (!closed_) {
    column.numbers.push_back(column.learn(name));
  } else if (symbol && allow_missing_) {
    column.numbers.push_back(kMissing);
  } else {
    const size_t shown = std::min(column.names.size(), kNamesShown);
    fail(Status::kArgument, "unknown {} \"{}\" at position {}; the model has {}{}",
         symbol ? "symbol" : "state", name.substr(0, 200), position,
         fmt::join(std::span(column.names).first(shown), ", "),
         shown < column.names.size() ? ", ..." : "");
  }
}

}  // namespace hmmseg::hmm
