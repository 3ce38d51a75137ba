// What the fuzzers share. An exception that leaves a fuzzer is a finding.
#pragma once

#include "faults/tokens.hpp"

namespace hmmseg::testing {

// The last bytes of an input make its choices, so that any plain file is a good seed.
class FuzzInput {
 public:
  FuzzInput(const uint8_t* data, size_t size) : rest_(reinterpret_cast<const char*>(data), size) {}

  // Takes a number below `count`, which is at most 256.
  size_t choose(size_t count) {
    const uint8_t byte = rest_.empty() ? 0 : rest_.back();
    rest_.remove_suffix(rest_.empty() ? 0 : 1);
    return byte % count;
  }

  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

// Like `call`, but gives false if the input is refused with a message.
template <class Function, class... Args>
bool accepts(Function function, Args... args) {
  hmmseg_error error;
  const hmmseg_status status = function(args..., &error);
  if (status != HMMSEG_OK) {
    require(status == HMMSEG_ERROR_ARGUMENT || status == HMMSEG_ERROR_FORMAT ||
                status == HMMSEG_ERROR_LIMIT,
            error.message);
    require(error.message[0] != '\0' && to_utf8(to_utf16(error.message)) == error.message,
            "a message is UTF-8");
  }
  return status == HMMSEG_OK;
}

// Like Handle::make, but empty if the input is refused.
template <class Made, class Function, class... Args>
Made make_or_refuse(Function function, Args... args) {
  return Made::make([&](auto** made, hmmseg_error* /*error*/) {
    accepts(function, args..., made);
    return HMMSEG_OK;
  });
}

// The bytes of a file in tests/data/stored, and its model.
const std::string& stored_bytes(const std::string& name);
cli::Model stored_model(const std::string& name);

// Requires valid tokens, and the same ones from the plain code path and from a stream.
template <class Char>
std::vector<Kept> check_paths(const hmmseg_model* model, Settings settings,
                              std::basic_string_view<Char> text, size_t piece);

// Trains from `from` on `text`. If that is accepted, the model must be one that opens again.
void check_training(const char* algorithm, const hmmseg_model* from, hmmseg_input input,
                    std::string_view text);

}  // namespace hmmseg::testing
