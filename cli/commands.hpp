// The subcommands. Each declares its arguments on the app, with a callback that does the work
// through hmmseg.h and throws std::exception when it fails.
#pragma once

namespace CLI {
class App;
}

namespace hmmseg::cli {

void add_hmm(CLI::App& app);

}  // namespace hmmseg::cli
