// The subcommands. Each declares its arguments on the app, with a callback that does the work
// through hmmseg.h and throws std::exception when it fails.
#pragma once

namespace CLI {
class App;
}

namespace hmmseg::cli {}  // namespace hmmseg::cli
