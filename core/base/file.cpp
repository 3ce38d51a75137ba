#include "base/file.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>
#include <system_error>

#include "base/error.hpp"

#ifdef _WIN32
#include <io.h>
#define fsync _commit
#endif

namespace hmmseg {
namespace {

namespace fs = std::filesystem;

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

fs::path native(const std::string& path) {
  return std::u8string(path.begin(), path.end());
}

File open(const fs::path& path, bool create) {
#ifdef _WIN32
  return File(_wfopen(path.c_str(), create ? L"wb" : L"rb"));
#else
  return File(std::fopen(path.c_str(), create ? "wbxe" : "rbe"));
#endif
}

std::error_code last_error() {
  return {errno, std::generic_category()};
}

[[noreturn]] void fail_io(std::string_view verb, const std::string& path, std::error_code cause) {
  const Status status = cause == std::errc::not_enough_memory ? Status::kMemory : Status::kIo;
  fail(status, "cannot {} {}: {}", verb, path, cause.message());
}

std::error_code write_and_sync(File file, std::string_view bytes) {
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
  return written ? std::error_code() : last_error();
}

}  // namespace

std::string read_file(const std::string& path) {
  const fs::path source = native(path);
  const File file = open(source, false);
  if (!file) {
    fail_io("read", path, last_error());
  }
  // Pipes have no size, so the size is only the first guess.
  std::error_code no_size;
  const uintmax_t size = fs::file_size(source, no_size);
  constexpr size_t kStep = size_t{1} << 20;
  std::string bytes;
  for (uintmax_t step = no_size ? kStep : size + 1; !std::feof(file.get()); step = kStep) {
    const size_t filled = bytes.size();
    if (filled + step > kMaxFileSize + 1) {
      fail(Status::kLimit, "cannot read {}: it is larger than {} bytes", path, kMaxFileSize);
    }
    bytes.resize(filled + step);
    bytes.resize(filled + std::fread(&bytes[filled], 1, step, file.get()));
    if (std::ferror(file.get())) {
      fail_io("read", path, last_error());
    }
  }
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  std::error_code cause;
  // A link is followed, and a device or a folder is never replaced.
  const fs::path target = fs::weakly_canonical(native(path), cause);
  if (cause) {
    fail_io("write", path, cause);
  }
  const fs::file_status old = fs::status(target, cause);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    fail(Status::kIo, "cannot write {}: it is not a regular file", path);
  }
  fs::path temporary = target;
  temporary += fmt::format(".{:08x}.tmp", std::random_device()());
  File file = open(temporary, true);
  if (!file) {
    fail_io("write", path, last_error());
  }
  if (fs::exists(old)) {
    fs::permissions(temporary, old.permissions(), cause);
  }
  cause = write_and_sync(std::move(file), bytes);
  if (!cause) {
    fs::rename(temporary, target, cause);
  }
  if (cause) {
    std::error_code ignored;
    fs::remove(temporary, ignored);
    fail_io("write", path, cause);
  }
}

}  // namespace hmmseg
