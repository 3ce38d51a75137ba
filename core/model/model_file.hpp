// What every model file starts with. The rest is the in-memory layout of its kind of tables.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hmmseg {

enum class ModelKind : uint32_t { kContext = 1, kClassic = 2 };

struct ModelHeader {
  static constexpr std::array<char, 8> kMagic = {'\x89', 'h', 'm', 'm', 's', 'e', 'g', '\n'};
  static constexpr uint32_t kVersion = 1;

  std::array<char, 8> magic = kMagic;
  uint32_t version = kVersion;
  ModelKind kind{};
  uint64_t size = 0;      // of the payload, which follows
  uint64_t checksum = 0;  // XXH3 of the payload, seeded with the kind
  std::array<uint64_t, 4> reserved{};
};

// The bytes of a model file, aligned for any of its tables. Copies share them.
class ModelFile {
 public:
  // Copies the bytes and checks the header and the checksum. Errors call the file `name`.
  static ModelFile read(std::string_view bytes, std::string_view name);
  static ModelFile pack(ModelKind kind, std::string_view payload);
  // For bytes that are aligned, trusted and never freed.
  static ModelFile borrow(std::string_view bytes) { return {nullptr, bytes}; }

  const ModelHeader& header() const { return *reinterpret_cast<const ModelHeader*>(bytes_.data()); }
  std::string_view bytes() const { return bytes_; }
  std::string_view payload() const { return bytes_.substr(sizeof(ModelHeader)); }

 private:
  ModelFile(std::shared_ptr<const void> owner, std::string_view bytes)
      : owner_(std::move(owner)), bytes_(bytes) {}

  static ModelFile copy(const ModelHeader& header, std::string_view payload);

  std::shared_ptr<const void> owner_;
  std::string_view bytes_;
};

[[noreturn]] void fail_damaged(std::string_view name, std::string_view cause);

// A payload is a series of arrays, each padded to a multiple of this many bytes.
inline constexpr size_t kSectionAlignment = 64;

template <class T>
void write_section(std::string& payload, std::span<const T> values) {
  payload.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
  payload.append(-payload.size() % kSectionAlignment, '\0');
}

// Takes the next array off the front of `payload`.
template <class T>
std::span<const T> read_section(std::string_view& payload, uint32_t count, std::string_view name) {
  const uint64_t size = uint64_t{count} * sizeof(T);
  const uint64_t padded = size + -size % kSectionAlignment;
  if (padded > payload.size()) {
    fail_damaged(name, "a table runs past its end");
  }
  const auto* values = reinterpret_cast<const T*>(payload.data());
  payload.remove_prefix(padded);
  return {values, count};
}

}  // namespace hmmseg
