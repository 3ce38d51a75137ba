#include "text_input.hpp"

#include <unistd.h>

#include <algorithm>
#include <system_error>
#include <utility>

namespace hmmseg::cli {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
// No encoding grows more than this as UTF-8.
constexpr size_t kMaxGrowth = 8;

bool ends_line(char c) {
  return c == '\n' || c == '\r';
}

}  // namespace

size_t line_length(std::string_view text) {
  const size_t feed = text.find('\n');
  const size_t carriage = text.substr(0, feed).find('\r');
  return (carriage + 1 == feed ? feed : std::min(feed, carriage)) + 1;
}

TextInput::TextInput(const std::string& path, const std::string& encoding)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rb"),
            std::fclose) {
  if (!file_) {
    throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
  }
  if (ucnv_compareNames(encoding.c_str(), "UTF-8") != 0) {
    UErrorCode status = U_ZERO_ERROR;
    from_.adoptInstead(ucnv_open(encoding.c_str(), &status));
    to_.adoptInstead(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(from_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    if (U_FAILURE(status) || encoding.empty()) {
      throw std::runtime_error("unknown --encoding '" + encoding +
                               "'; try GBK, GB18030, Big5 or UTF-16");
    }
  }
}

std::string_view TextInput::read(std::vector<char>& buffer) {
  buffer.resize(2 * kBlock + 1);
  char* begin = buffer.data();
  char* end = std::copy(rest_.begin(), rest_.end(), begin);
  char* whole = begin;
  while (whole == begin && end - buffer.data() < static_cast<ptrdiff_t>(kBlock) && !ended_) {
    char* const fresh = end;
    end += from_.isValid() ? convert(end, kBlock) : read_bytes(end, kBlock);
    if (at_start_ && std::string_view(begin, end).starts_with(kByteOrderMark)) {
      begin += kByteOrderMark.size();
      at_start_ = false;
    }
    if (begin != end && std::exchange(after_cr_, false) && *begin == '\n') {
      ++begin;
    }
    const auto unsearched = std::reverse_iterator(std::max(fresh, begin));
    const auto last = std::find_if(std::reverse_iterator(end), unsearched, ends_line);
    whole = last != unsearched ? last.base() : begin;
  }
  if (whole == begin) {
    if (ended_ && (begin != end || inside_line_)) {
      *end++ = '\n';
    }
    whole = end;
  }
  rest_.assign(whole, end);
  at_start_ = false;
  after_cr_ = whole != begin && whole == end && whole[-1] == '\r';
  inside_line_ = whole != begin && !ends_line(whole[-1]);
  return {begin, whole};
}

// Takes what is ready, so that a line typed or piped in is answered at once.
size_t TextInput::read_bytes(char* out, size_t room) {
  const ssize_t count = ::read(fileno(file_.get()), out, room);
  if (count < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
  }
  ended_ = count == 0;
  return count;
}

size_t TextInput::convert(char* out, size_t room) {
  raw_.resize(room / kMaxGrowth);
  const char* source = raw_.data();
  const char* const limit = source + read_bytes(raw_.data(), raw_.size());
  char* target = out;
  UErrorCode status = U_ZERO_ERROR;
  ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, out + room - 1, &source, limit,
                 pivot_.data(), &pivot_read_, &pivot_written_, pivot_.data() + pivot_.size(), 0,
                 static_cast<UBool>(ended_), &status);
  if (U_FAILURE(status)) {
    *target++ = '\xFF';
    ended_ = true;
  }
  return target - out;
}

}  // namespace hmmseg::cli
