#include "explain/explanation.hpp"

#include <cmath>

#include "base/error.hpp"
#include "segment/rules.hpp"
#include "segment/segmenter.hpp"
#include "text/scanner.hpp"

namespace hmmseg {
namespace {

std::string printable(std::string_view text, const Atoms& atoms, size_t i) {
  if (atoms.kind(i) == kSpace) {
    return "␣";
  }
  std::string shown;
  for (uint32_t offset = atoms.start[i]; offset < atoms.end[i] && !atoms.shares_source(i);) {
    const char32_t code = decode(text, offset);
    const bool bad = kUnicode[code].kind == kControl || U_IS_UNICODE_NONCHAR(code);
    std::array<char, 4> bytes;
    shown.append(bytes.data(), encode(bad ? U'\uFFFD' : code, bytes.data()));
  }
  return shown;
}

void scan(std::string_view text, Window& window) {
  // No window holds more, and the scanner's memory grows with the text.
  constexpr size_t kMaxBytes = 4 * kWindow * kMaxRun;
  Scanner<char> scanner(Folding(), Cpu::kPlain, window.atoms);
  scanner.clear(std::min(text.size(), kMaxBytes));
  scanner.start(text.substr(0, kMaxBytes));
  scanner.fill();
  if (window.atoms.size > kWindow || text.size() > kMaxBytes) {
    fail(Status::kLimit, "a text to explain has at most {} units, marks and spaces", kWindow);
  }
  window.size = window.atoms.size;
  classifier(Cpu::kPlain)(window.atoms, window.size, window.classes);
  scanner.find_keys(window.classes, window.size, window.keys);
}

void record_path(size_t begin, std::span<const TagScores> emissions, const Viterbi& viterbi,
                 Explanation& explanation) {
  const auto shown = [&](TagScores row) {
    for (double& score : row) {
      score = explanation.classic && score < ClassicTables::kImpossible / 2 ? -HUGE_VAL : score;
    }
    return row;
  };
  for (size_t i = 0; i < emissions.size(); ++i) {
    Step& step = explanation.steps[begin + i];
    step.scored = true;
    step.first = i == 0;
    step.tag = viterbi.path()[i];
    step.emission = shown(emissions[i]);
    step.score = shown(viterbi.trellis()[i]);
    step.from = viterbi.from()[i];
    explanation.score += i + 1 == emissions.size() ? step.score[step.tag] : 0;
  }
}

// context_tables.hpp gives the layout of the rows.
int word_weight(const Node& node, size_t length) {
  const auto cut = [&](size_t k) -> int { return node.weights[length == 2 ? 2 * k + 2 : k]; };
  int weight = cut(0) + cut(length);
  for (size_t k = 1; k < length; ++k) {
    weight -= cut(k);
  }
  return weight;
}

std::vector<Evidence> find_evidence(const Model& model, const Window& window) {
  const KnownWords known(model, window);
  std::vector<Evidence> found;
  for (size_t begin = 0; begin < window.size; ++begin) {
    const auto add = [&](size_t end, Evidence::Source source, int weight) {
      const bool chosen = window.cuts[begin] && window.cuts.next(begin) == end;
      found.push_back({{begin, end}, source, weight, chosen});
    };
    if (const ContextTables* tables = model.context()) {
      const auto visit = [&](size_t length, uint32_t slot) {
        if (const Node& node = tables->trie.nodes[slot]; node.link.word_class != 0) {
          add(begin + length, Evidence::kLexicon, word_weight(node, length));
        }
      };
      tables->trie.for_each_prefix(&window.codes[begin], window.size - begin, visit);
    }
    for (size_t end = begin + 1; end <= window.size; ++end) {
      if (const auto verdict = known.verdict(begin, end); verdict != UserWords::kAbsent) {
        add(end, verdict == UserWords::kAdded ? Evidence::kUser : Evidence::kRemoved, 0);
      }
    }
  }
  return found;
}

}  // namespace

std::string Explanation::text(Span span) const {
  std::string joined;
  for (size_t i = span.begin; i < span.end; ++i) {
    joined += steps[i].text;
  }
  return joined;
}

Explanation explain(const Model& model, std::string_view text) {
  const auto window = std::make_unique<Window>();
  scan(text, *window);
  const Atoms& atoms = window->atoms;
  Segmenter segmenter(model, Cpu::kPlain, *window);
  segmenter.cut(window->size);

  Explanation explanation;
  explanation.classic = model.classic() != nullptr;
  for (size_t i = 0; i < window->size; ++i) {
    explanation.steps.push_back({printable(text, atoms, i), atoms.start[i], atoms.end[i],
                                 boundary_rule(atoms, i, window->size)});
    if (window->cuts[i] && atoms.kind(i) <= kPunctuation) {
      explanation.words.push_back({i, window->cuts.next(i)});
    }
  }
  explanation.evidence = find_evidence(model, *window);
  segmenter.decode_plain([&](size_t begin, auto emissions, const Viterbi& viterbi) {
    record_path(begin, emissions, viterbi, explanation);
  });
  return explanation;
}

}  // namespace hmmseg
