#include "output_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <stdexcept>

namespace hmmseg::cli {

void check_output(const std::string& path, const std::vector<std::string>& inputs) {
  namespace fs = std::filesystem;
  const auto refuse = [&](std::string_view cause) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", path, cause));
  };
  std::error_code cause;
  const fs::path target = fs::weakly_canonical(fs::absolute(path, cause), cause);
  if (cause) {
    refuse(cause.message());
  }
  if (!target.has_filename() || (fs::exists(target) && !fs::is_regular_file(target))) {
    refuse("it is not a regular file");
  }
  if (access((target.parent_path() / ".").c_str(), W_OK) != 0) {
    refuse(std::strerror(errno));
  }
  for (const std::string& input : inputs) {
    if (fs::equivalent(target, input, cause)) {
      refuse("it is also an input");
    }
  }
}

void uninterrupted(const std::function<void()>& save) {
  struct Hold {
    sigset_t before;
    Hold() {
      sigset_t held;
      sigemptyset(&held);
      for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        sigaddset(&held, signal);
      }
      sigprocmask(SIG_BLOCK, &held, &before);
    }
    ~Hold() { sigprocmask(SIG_SETMASK, &before, nullptr); }
  } const hold;
  save();
}

void save_model(const Model& model, const std::string& path) {
  uninterrupted([&] { call(hmmseg_model_save, model.get(), path.c_str()); });
  fmt::print(stderr, "wrote {}\n", path);
}

}  // namespace hmmseg::cli
