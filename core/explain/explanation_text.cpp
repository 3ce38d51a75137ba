// An explanation as a table and as JSON.
#include <cmath>

#include "explain/explanation.hpp"
#include "model/classic_json.hpp"

namespace hmmseg {
namespace {

constexpr std::array<std::string_view, 3> kRules = {"free", "cut", "join"};
constexpr std::array<std::string_view, 3> kSources = {"lexicon", "user", "removed"};

std::string table_row(const Explanation& explanation, const Step& step, bool first) {
  std::string row = fmt::format("{:<8} ", step.text);
  if (!step.scored) {
    return row + "not scored\n";
  }
  row += fmt::format("{}   ", kTagLetters[step.tag]);
  for (const Tag tag : kAllTags) {
    row += fmt::format("{:>8}{}", format_score(explanation, step.score[tag]),
                       tag == step.tag ? '*' : ' ');
  }
  row += " |";
  for (const double emission : step.emission) {
    row += fmt::format("{:>8}", format_score(explanation, emission));
  }
  if (!first && step.rule != Boundary::kFree) {
    row += fmt::format("  {} by rule", kRules[static_cast<size_t>(step.rule)]);
  }
  return row + '\n';
}

std::string step_json(const Step& step) {
  std::string json =
      fmt::format(R"({{"text": {}, "start": {}, "end": {}, "rule": "{}")", json_string(step.text),
                  step.start, step.end, kRules[static_cast<size_t>(step.rule)]);
  if (step.scored) {
    json += fmt::format(R"(, "tag": "{}", "score": {}, "emission": {})", kTagLetters[step.tag],
                        state_row_json(step.score), state_row_json(step.emission));
  }
  return json + '}';
}

std::string path_of(const Explanation& explanation) {
  std::string path;
  for (const Step& step : explanation.steps) {
    path += step.scored ? kTagLetters[step.tag] : '-';
  }
  return path;
}

template <class Item, class Show>
std::string join(const std::vector<Item>& items, std::string_view separator, const Show& show) {
  std::string joined;
  for (const Item& item : items) {
    joined += &item == items.data() ? "" : separator;
    joined += show(item);
  }
  return joined;
}

}  // namespace

std::string format_score(const Explanation& explanation, double score) {
  return std::isfinite(score) ? fmt::format("{:.{}f}", score, explanation.classic ? 2 : 0) : "-";
}

std::string format_evidence(const Evidence& evidence) {
  return evidence.source == Evidence::kLexicon ? fmt::format("{:+}", evidence.weight)
                                               : std::string(kSources[evidence.source]);
}

std::string to_table(const Explanation& explanation) {
  std::string table = fmt::format(
      "words  {}\npath   {}\nscore  {}{}\n\n",
      join(explanation.words, " / ", [&](Span word) { return explanation.text(word); }),
      path_of(explanation),
      std::isfinite(explanation.score) ? format_score(explanation, explanation.score) : "-inf",
      explanation.classic ? " (log probability)" : "");
  table += fmt::format("{:15}{:<35}| emission\n", "", "best path to each state");
  table += fmt::format("{0:9}tag {1:>8} {2:>8} {3:>8} {4:>8}  |{1:>8}{2:>8}{3:>8}{4:>8}\n", "", 'B',
                       'M', 'E', 'S');
  for (const Step& step : explanation.steps) {
    table += table_row(explanation, step, &step == explanation.steps.data());
  }
  if (!explanation.evidence.empty()) {
    table += "\nwords that mattered\n";
  }
  for (const Evidence& evidence : explanation.evidence) {
    table += fmt::format("{:<16} {:>7}{}\n", explanation.text(evidence), format_evidence(evidence),
                         evidence.chosen ? "  chosen" : "");
  }
  return table;
}

std::string to_json(const Explanation& explanation) {
  const auto word = [&](Span span) { return json_string(explanation.text(span)); };
  const auto evidence = [&](const Evidence& item) {
    return fmt::format(
        R"({{"word": {}, "start": {}, "end": {}, "source": "{}", "weight": {}, "chosen": {}}})",
        word(item), explanation.steps[item.begin].start, explanation.steps[item.end - 1].end,
        kSources[item.source], item.weight, item.chosen);
  };
  return fmt::format(
      "{{\"words\": [{}], \"path\": \"{}\", \"score\": {},\n"
      " \"trellis\": [\n  {}],\n \"evidence\": [\n  {}]}}\n",
      join(explanation.words, ", ", word), path_of(explanation),
      std::isfinite(explanation.score) ? fmt::to_string(explanation.score) : "null",
      join(explanation.steps, ",\n  ", step_json), join(explanation.evidence, ",\n  ", evidence));
}

}  // namespace hmmseg
