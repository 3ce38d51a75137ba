// An explanation as a picture: the text, the trellis, the words, and the words that mattered.
#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "explain/explanation.hpp"
#include "text/encoding.hpp"

namespace hmmseg {
namespace {

// In pixels.
constexpr int kLeft = 84;
constexpr int kColumn = 88;
constexpr int kNodeWidth = 58;
constexpr int kNodeHeight = 26;
constexpr int kTrellisTop = 72;
constexpr int kRow = 46;
constexpr int kWordsTop = kTrellisTop + 4 * kRow;
constexpr int kLane = 32;
constexpr int kEvidenceTop = kWordsTop + kLane + 12;

struct Look {
  std::string_view fill;
  std::string_view stroke;
  std::string_view ink;
};

constexpr Look kBest{"#1d5fb4", "#1d5fb4", "#ffffff"};
constexpr Look kChosen{"#e1edfc", "#1d5fb4", "#17202b"};
constexpr Look kOther{"#f4f5f7", "#b4bac3", "#4a5360"};
constexpr Look kRuledOut{"#ffffff", "#e2e5e9", "#b4bac3"};

// At most `room` characters of `text`, as XML.
std::string escaped(std::string_view text, size_t room) {
  std::string xml;
  for (uint32_t offset = 0; offset < text.size(); --room) {
    const uint32_t start = offset;
    const char32_t code = decode(text, offset);
    if (room == 1 && offset < text.size()) {
      return xml + "…";
    }
    xml += code == '<' || code == '>' || code == '&' ? fmt::format("&#{};", uint32_t{code})
                                                     : text.substr(start, offset - start);
  }
  return xml;
}

int column(size_t step) {
  return kLeft + kColumn * static_cast<int>(step) + kColumn / 2;
}

int row(Tag tag) {
  return kTrellisTop + kRow * tag;
}

class Picture {
 public:
  explicit Picture(const Explanation& explanation) : explanation_(explanation) {}

  std::string draw() {
    for (const Tag tag : kAllTags) {
      label(kLeft / 2, row(tag), 15, kOther.ink, {&kTagLetters[tag], 1});
    }
    draw_edges(false);
    draw_edges(true);
    draw_nodes();
    label(kLeft / 2, kWordsTop, 13, kOther.ink, "words");
    for (const Span word : explanation_.words) {
      bar(word, kWordsTop, kBest, "");
    }
    const int bottom = draw_evidence();
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
        R"( font-family="sans-serif" text-anchor="middle">)"
        "\n<title>The trellis, its best path and the words that mattered</title>\n"
        "<rect width=\"{0}\" height=\"{1}\" fill=\"#ffffff\"/>\n{2}</svg>\n",
        column(explanation_.steps.size()) - kColumn / 4, bottom, body_);
  }

 private:
  // All shapes are placed by their centres.
  void label(int x, int y, int size, std::string_view ink, std::string_view xml) {
    body_ += fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\" fill=\"{}\">{}</text>\n", x,
                         y + size * 3 / 8, size, ink, xml);
  }

  void box(int x, int y, int width, const Look& look, int size, std::string_view xml) {
    body_ +=
        fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="6" fill="{}")"
                    " stroke=\"{}\"/>\n",
                    x - width / 2, y - kNodeHeight / 2, width, kNodeHeight, look.fill, look.stroke);
    label(x, y, size, look.ink, xml);
  }

  void bar(Span span, int y, const Look& look, std::string_view note) {
    const size_t length = span.end - span.begin;
    box((column(span.begin) + column(span.end - 1)) / 2, y, kColumn * static_cast<int>(length) - 8,
        look, 15, escaped(explanation_.text(span), 8 * length) + std::string(note));
  }

  // Each state is joined to the one before it on the best path to it.
  void draw_edges(bool best) {
    for (size_t i = 0; const Step& step : explanation_.steps) {
      for (const Tag tag : kAllTags) {
        if (step.scored && !step.first && best == (tag == step.tag) &&
            (best || std::isfinite(step.score[tag]))) {
          body_ += fmt::format("<path d=\"M{} {}L{} {}\" stroke=\"{}\" stroke-width=\"{}\"/>\n",
                               column(i - 1) + kNodeWidth / 2, row(step.from[tag]),
                               column(i) - kNodeWidth / 2, row(tag), (best ? kBest : kOther).stroke,
                               best ? 3 : 1);
        }
      }
      ++i;
    }
  }

  void draw_nodes() {
    for (size_t i = 0; const Step& step : explanation_.steps) {
      label(column(i), 28, step.text.size() > 4 ? 15 : 24, kChosen.ink, escaped(step.text, 8));
      for (const Tag tag : kAllTags) {
        if (step.scored) {
          const Look& idle = std::isfinite(step.score[tag]) ? kOther : kRuledOut;
          box(column(i), row(tag), kNodeWidth, tag == step.tag ? kBest : idle, 13,
              format_score(explanation_, step.score[tag]));
        }
      }
      ++i;
    }
  }

  // Each word takes the first lane that is free. Returns the height of the picture.
  int draw_evidence() {
    std::vector<size_t> lane_ends;
    for (const Evidence& evidence : explanation_.evidence) {
      auto lane =
          std::ranges::find_if(lane_ends, [&](size_t end) { return end <= evidence.begin; });
      if (lane == lane_ends.end()) {
        lane = lane_ends.emplace(lane);
      }
      *lane = evidence.end;
      bar(evidence, kEvidenceTop + kLane * static_cast<int>(lane - lane_ends.begin()),
          evidence.chosen ? kChosen : kOther, fmt::format(" {}", format_evidence(evidence)));
    }
    if (lane_ends.empty()) {
      return kWordsTop + kLane;
    }
    label(kLeft / 2, kEvidenceTop, 13, kOther.ink, "mattered");
    return kEvidenceTop + kLane * static_cast<int>(lane_ends.size());
  }

  const Explanation& explanation_;
  std::string body_;
};

}  // namespace

std::string to_svg(const Explanation& explanation) {
  return Picture(explanation).draw();
}

}  // namespace hmmseg
