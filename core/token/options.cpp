#include "token/options.hpp"

#include "base/error.hpp"
#include "base/lines.hpp"
#include "base/settings.hpp"
#include "text/scanner.hpp"

namespace hmmseg {
namespace {

constexpr std::array<std::string_view, 4> kModeNames = {"words", "chars", "index", "query"};

std::set<std::string> parse_words(std::string_view name, std::string_view value) {
  std::set<std::string> words;
  std::vector<std::string_view> fields;
  for_each_line(value, name, [&](std::string_view line, size_t /*number*/) {
    split_fields(line, fields);
    for (const std::string_view field : fields) {
      words.emplace(field);
    }
  });
  return words;
}

// Gives `stops` with each mark of `value` set to `stop`.
std::map<uint64_t, bool> with_marks(std::map<uint64_t, bool> stops, std::string_view name,
                                    std::string_view value, bool stop) {
  AtomReader reader;
  for (const std::string& marks : parse_words(name, value)) {
    reader.read(marks, [&](const Atoms& atoms) {
      for (size_t i = 0; i < atoms.size; ++i) {
        if (atoms.kind(i) < kEmoji || atoms.kind(i) == kControl) {
          fail(Status::kArgument, "{} takes punctuation and symbols, not '{}'", name,
               marks.substr(atoms.start[i], atoms.end[i] - atoms.start[i]));
        }
        stops[reader.key(i)] = stop;
      }
    });
  }
  return stops;
}

Cpu parse_cpu(std::string_view value) {
  std::array<std::string_view, kCpuNames.size() + 1> names = {"auto"};
  std::copy(kCpuNames.begin(), kCpuNames.end(), names.begin() + 1);
  const size_t choice = parse_choice("cpu", value, names);
  const Cpu cpu = choice == 0 ? best_cpu() : static_cast<Cpu>(choice - 1);
  if (!cpu_supported(cpu)) {
    fail(Status::kArgument, "this machine cannot run the cpu option '{}'", value);
  }
  return cpu;
}

}  // namespace

void Options::add_stop_words(std::string_view text, std::string_view name) {
  stop_words.merge(parse_words(name, text));
}

void Options::set(std::string_view name, std::string_view value) {
  name = kNames[parse_choice("option", name, kNames)];
  if (name == "mode") {
    mode = static_cast<Mode>(parse_choice(name, value, kModeNames));
  } else if (name == "normalize") {
    normalize = parse_boolean(name, value);
  } else if (name == "fold_accents") {
    fold_accents = parse_boolean(name, value);
  } else if (name == "fold_traditional") {
    fold_traditional = parse_boolean(name, value);
  } else if (name == "keep_punctuation") {
    keep_punctuation = parse_boolean(name, value);
  } else if (name == "stop_words") {
    add_stop_words(value, name);
  } else if (name == "stop_punctuation") {
    stops = with_marks({}, name, value, true);
    default_stops = false;
  } else if (name == "cpu") {
    cpu = parse_cpu(value);
  } else {
    stops = with_marks(stops, name, value, name == "add_stop_punctuation");
  }
}

}  // namespace hmmseg
