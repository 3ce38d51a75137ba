// Seeing why: what a model is, and how it cuts a text.
#include "base/settings.hpp"
#include "explain/explanation.hpp"
#include "explain/model_info.hpp"
#include "handles.hpp"

using namespace hmmseg;
using namespace hmmseg::capi;

namespace {

enum Format : size_t { kTable, kJson, kSvg };

size_t parse_format(const char* format, Format last) {
  constexpr std::array<std::string_view, 3> kFormats = {"table", "json", "svg"};
  return parse_choice("format", name_or(format, "table"), std::span(kFormats).first(last + 1));
}

}  // namespace

hmmseg_status hmmseg_model_info(const hmmseg_model* model, const char* format, char** info,
                                hmmseg_error* error) {
  return create(info, error, [&] {
    const size_t chosen = parse_format(format, kJson);
    const ModelInfo found(model_or_default(model));
    return copy_string(chosen == kTable ? to_table(found) : to_json(found));
  });
}

hmmseg_status hmmseg_explain(const hmmseg_model* model, const char* text, size_t size,
                             const char* format, char** explanation, hmmseg_error* error) {
  return create(explanation, error, [&] {
    const size_t chosen = parse_format(format, kSvg);
    const Explanation found =
        explain(model_or_default(model), {required(text, size, "text"), size});
    return copy_string(chosen == kTable  ? to_table(found)
                       : chosen == kJson ? to_json(found)
                                         : to_svg(found));
  });
}
