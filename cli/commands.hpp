// The subcommands. Each declares its arguments on the app, with a callback that does the work
// through hmmseg.h and throws std::exception when it fails.
#pragma once

namespace CLI {
class App;
}

namespace hmmseg::cli {

void add_segment(CLI::App& app);
void add_hmm(CLI::App& app);
void add_train(CLI::App& app);
void add_eval(CLI::App& app);
void add_model(CLI::App& app);
void add_explain(CLI::App& app);

}  // namespace hmmseg::cli
