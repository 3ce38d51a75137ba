#include "support/texts.hpp"

#include <unicode/unistr.h>

#include <vector>

namespace hmmseg::test {
namespace {

using Pieces = std::vector<std::string_view>;

const Pieces kChinese = {"我们", "的", "中华人民共和国", "北京",   "大学", "生", "研究", "生命",
                         "起源", "和", "服务",           "在",     "了",   "张", "伟",   "电视台",
                         "年",   "月", "後來",           "臺灣",   "不",   "是", "一",   "个",
                         "市长", "江", "大桥",           "南京市", "鑫",   "焱", "云盘", "星澜"};
const Pieces kCommon = {"，", "。", "、", "“",   "”",    " ",      " ",      "\n",     "\t", ",",
                        ".",  "-",  "/",  "%",   ":",    "'",      "(",      "a",      "T",  "C++",
                        "c#", "3",  "14", "000", "2024", "Python", "123456", "iPhone", "I",  "O"};
const Pieces kOdd = {"㈱",         "ﬃ",          "e\u0301",
                     "\u0301",     "é",          "ß",
                     "İ",          "Ａ",         "１",
                     "①",          "½",          "\uFDFA",
                     "㍿",         "……",         "——",
                     "’",          "\u3000",     "\u00A0",
                     "\u200B",     "\u00AD",     "\uFEFF",
                     "\uFE0F",     "\u200D",     "👍🏽",
                     "👨\u200D👩",   "🇨🇳",         "1\uFE0F\u20E3",
                     "❤",          "𠮷",         "㓥",
                     "\uF900",     "〇",         "○",
                     "カタカナ",   "ｶﾞ",         "ひらがな",
                     "ー",         "한국",       "\u1112\u1161",
                     "ไทย",        "да",         "Ω",
                     "\r\n",       {"\0", 1},    "\x1B",
                     "\U000E0FFF", "\U00050000", "℃"};
const Pieces kInvalid = {"\xFF",         "\x80",     "\xE4\xB8",    "\xC0\xAF",
                         "\xED\xA0\x80", "\xF0\x9F", "\xE0\x80\x80"};

}  // namespace

std::string random_text(std::mt19937& random, size_t pieces, bool valid) {
  // Texts differ in their mix, so that long plain stretches come up too.
  const unsigned common = random() % 3 == 0 ? 0 : random() % 70;
  const unsigned odd = random() % 3 == 0 ? 0 : random() % 30;
  std::string text;
  for (size_t i = 0; i < pieces; ++i) {
    const unsigned draw = random() % 100;
    const Pieces& from = draw < odd            ? (valid || draw % 4 != 0 ? kOdd : kInvalid)
                         : draw < odd + common ? kCommon
                                               : kChinese;
    const std::string_view piece = from[random() % from.size()];
    for (size_t count = random() % 300 == 0 ? random() % 1500 : 1; count > 0; --count) {
      text += piece;
    }
  }
  return text;
}

std::string random_text_dictionary() {
  return "星澜云盘\n鑫焱\n和服\n的在\n大学生\n江\nI/O\nT 3 1\n生，在\n“的\n%\n研究 0\n电视台 0\n"
         "Python的\n的的的\nカタ\n";
}

std::u16string to_utf16(std::string_view text) {
  const icu::UnicodeString wide = icu::UnicodeString::fromUTF8(text);
  return {wide.getBuffer(), static_cast<size_t>(wide.length())};
}

std::string to_utf8(std::u16string_view text) {
  std::string narrow;
  return icu::UnicodeString(text.data(), static_cast<int32_t>(text.size())).toUTF8String(narrow);
}

}  // namespace hmmseg::test
