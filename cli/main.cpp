#include <CLI/CLI.hpp>

#include <csignal>
#include <cstdio>
#include <exception>
#include <string_view>

#include "commands.hpp"
#include "hmmseg.h"

int main(int argc, char** argv) try {
  // A file that passes its size limit is then an error like a full disk, and is cleaned up.
  std::signal(SIGXFSZ, SIG_IGN);
  CLI::App app("Chinese word segmentation for full-text search", "hmmseg");
  app.set_version_flag("--version", std::string("hmmseg ") + hmmseg_version());
  app.require_subcommand(1);
  hmmseg::cli::add_segment(app);
  // Declaring the other commands would be a quarter of the time to the first token.
  if (argc < 2 || std::string_view(argv[1]) != "segment") {
    hmmseg::cli::add_train(app);
    hmmseg::cli::add_eval(app);
    hmmseg::cli::add_model(app);
    hmmseg::cli::add_explain(app);
    hmmseg::cli::add_hmm(app);
  }
  CLI11_PARSE(app, argc, argv);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    std::perror("hmmseg: cannot write the output");
    return 1;
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "hmmseg: %s\n", error.what());
  return 1;
}
