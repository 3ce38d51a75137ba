#include "base/lines.hpp"

#include <boost/test/unit_test.hpp>

#include "base/error.hpp"

namespace hmmseg {
namespace {

using namespace std::string_view_literals;

// Each line as "number=text;", or the error.
std::string lines_of(std::string_view text) try {
  std::string all;
  for_each_line(text, "f", [&](std::string_view line, size_t number) {
    all += fmt::format("{}={};", number, line);
  });
  return all;
} catch (const Error& error) {
  return error.what();
}

BOOST_AUTO_TEST_SUITE(lines)

BOOST_AUTO_TEST_CASE(every_line_end_counts_once) {
  BOOST_TEST(lines_of("") == "");
  BOOST_TEST(lines_of("a\nb\r\nc\r\r\n中") == "1=a;2=b;3=c;4=;5=中;");
  BOOST_TEST(lines_of("a\n") == "1=a;");
}

BOOST_AUTO_TEST_CASE(byte_order_marks_are_dropped) {
  BOOST_TEST(lines_of("\uFEFFa\n\uFEFFb") == "1=a;2=b;");
}

BOOST_AUTO_TEST_CASE(other_encodings_are_refused) {
  BOOST_TEST(lines_of("a\n\xD6\xD0\xCE\xC4").starts_with("f:2: the text is not UTF-8"));
  BOOST_TEST(lines_of("\xE4\xB8").starts_with("f:1: the text is not UTF-8"));
  BOOST_TEST(lines_of("\xFF\xFE\x2D\x4E").starts_with("f:1: the text is UTF-16"));
  BOOST_TEST(lines_of("a\0\n\0"sv).starts_with("f:1: the text holds a NUL"));
}

BOOST_AUTO_TEST_CASE(any_white_space_parts_fields) {
  std::vector<std::string_view> fields = {"old"};
  split_fields(" 中\u3000文\t\u00A0a、\u2003b", fields);
  BOOST_TEST(fmt::to_string(fmt::join(fields, "|")) == "中|文|a、|b");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg
