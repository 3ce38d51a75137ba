#include "handles.hpp"
#include "pinyin/finder.hpp"
#include "pinyin/pattern.hpp"

using namespace hmmseg;
using namespace hmmseg::capi;

static_assert(HMMSEG_PINYIN_MARK == pinyin::kMark);
static_assert(HMMSEG_PINYIN_MAX_LENGTH == pinyin::kMaxQueryLength);

struct hmmseg_pinyin {
  pinyin::Finder finder;
  std::vector<hmmseg_pinyin_phrase> phrases{};
};

namespace {

pinyin::Finder& finder_of(hmmseg_pinyin* handle) {
  return required(handle, "pinyin")->finder;
}

void check_flags(uint32_t flags) {
  constexpr uint32_t kKnown = HMMSEG_PINYIN_PREFIX | HMMSEG_PINYIN_PHRASE | HMMSEG_PINYIN_INITIALS;
  if ((flags & ~kKnown) != 0) {
    fail(Status::kArgument, "the flags {:#x} are not all HMMSEG_PINYIN_ flags", flags);
  }
}

}  // namespace

hmmseg_status hmmseg_pinyin_new(const hmmseg_model* model, const hmmseg_options* options,
                                hmmseg_pinyin** pinyin, hmmseg_error* error) {
  return create(pinyin, error, [&] {
    return new hmmseg_pinyin{{model_or_default(model), options_or_default(options)}};
  });
}

void hmmseg_pinyin_free(hmmseg_pinyin* pinyin) {
  delete pinyin;
}

hmmseg_status hmmseg_pinyin_parse(hmmseg_pinyin* pinyin, const char* text, size_t length,
                                  uint32_t flags, const hmmseg_pinyin_phrase** phrases,
                                  size_t* count, hmmseg_error* error) {
  return guard(error, [&] {
    required(phrases, "phrases");
    required(count, "count");
    check_flags(flags);
    const auto found = finder_of(pinyin).parse(
        {required(text, length, "text"), length},
        {(flags & HMMSEG_PINYIN_PREFIX) != 0, (flags & HMMSEG_PINYIN_PHRASE) != 0});
    pinyin->phrases.clear();
    for (const auto& each : found) {
      pinyin->phrases.push_back(
          {each.pattern.c_str(), each.start, each.end, each.part, each.weight});
    }
    *phrases = pinyin->phrases.data();
    *count = pinyin->phrases.size();
  });
}

hmmseg_status hmmseg_pinyin_expand(hmmseg_pinyin* pinyin, const char* pattern, size_t length,
                                   uint32_t flags, hmmseg_result* result, hmmseg_error* error) {
  return guard(error, [&] {
    required(result, "result");
    check_flags(flags);
    const std::string_view text(required(pattern, length, "pattern"), length);
    copy_result(finder_of(pinyin).expand(text, (flags & HMMSEG_PINYIN_INITIALS) != 0), *result);
  });
}

hmmseg_status hmmseg_pinyin_tokenize(hmmseg_pinyin* pinyin, const void* text, size_t length,
                                     hmmseg_encoding encoding, hmmseg_result* result,
                                     hmmseg_error* error) {
  return guard(error, [&] {
    required(result, "result");
    with_encoding(required(text, length, "text"), encoding, [&]<class Char>(const Char* query) {
      copy_result(finder_of(pinyin).tokenize<Char>({query, length}), *result);
    });
  });
}

hmmseg_status hmmseg_pinyin_set_limits(hmmseg_pinyin* pinyin, size_t stack, size_t terms,
                                       hmmseg_error* error) {
  return guard(error, [&] { finder_of(pinyin).set_limits({stack, terms}); });
}

hmmseg_status hmmseg_pinyin_initials(hmmseg_pinyin* pinyin, const char* term, size_t length,
                                     const char** terms, size_t* count, hmmseg_error* error) {
  return guard(error, [&] {
    required(terms, "terms");
    required(count, "count");
    const std::string_view initials =
        finder_of(pinyin).initials({required(term, length, "term"), length});
    *terms = initials.data();
    *count = initials.size() / 2;
  });
}
