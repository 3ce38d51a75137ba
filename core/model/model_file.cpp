#include "model/model_file.hpp"

#include <xxhash.h>

#include <cstring>

#include "base/error.hpp"

namespace hmmseg {
namespace {

static_assert(sizeof(ModelHeader) == kSectionAlignment);

uint64_t checksum(ModelKind kind, std::string_view payload) {
  return XXH3_64bits_withSeed(payload.data(), payload.size(), static_cast<uint64_t>(kind));
}

}  // namespace

void fail_damaged(std::string_view name, std::string_view cause) {
  fail(Status::kFormat, "the model {} is damaged: {}", name, cause);
}

ModelFile ModelFile::read(std::string_view bytes, std::string_view name) {
  if (!bytes.starts_with({ModelHeader::kMagic.data(), ModelHeader::kMagic.size()})) {
    fail(Status::kFormat, "{} is not an hmmseg model", name);
  }
  ModelHeader header;
  if (bytes.size() < sizeof header) {
    fail_damaged(name, "it is cut short");
  }
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.version > ModelHeader::kVersion) {
    fail(Status::kFormat,
         "the model {} has format {}, from a newer hmmseg; this one reads up to {}", name,
         header.version, ModelHeader::kVersion);
  }
  const std::string_view payload = bytes.substr(sizeof header);
  if (payload.size() != header.size) {
    fail_damaged(name, payload.size() < header.size ? "it is cut short" : "it is too long");
  }
  if (header.version == 0 || header.reserved != ModelHeader().reserved ||
      header.checksum != checksum(header.kind, payload)) {
    fail_damaged(name, "its checksum is wrong");
  }
  return copy(header, payload);
}

ModelFile ModelFile::pack(ModelKind kind, std::string_view payload) {
  return copy({.kind = kind, .size = payload.size(), .checksum = checksum(kind, payload)}, payload);
}

ModelFile ModelFile::copy(const ModelHeader& header, std::string_view payload) {
  struct alignas(kSectionAlignment) Line {
    std::array<char, kSectionAlignment> bytes;
  };
  const size_t size = sizeof header + payload.size();
  auto lines = std::make_shared<std::vector<Line>>(size / sizeof(Line) + 1);
  char* bytes = reinterpret_cast<char*>(lines->data());
  std::memcpy(bytes, &header, sizeof header);
  payload.copy(bytes + sizeof header, payload.size());
  return {std::move(lines), {bytes, size}};
}

}  // namespace hmmseg
