// The built-in model, which recipe/ makes. The tests validate it, so that starting need not.
#include "base/embed.hpp"
#include "model/model.hpp"

namespace hmmseg {

HMMSEG_EMBED(default_model, HMMSEG_DATA_DIR "/default.hmmseg")

Model Model::builtin() {
  return {ModelFile::borrow(default_model()), "built in"};
}

}  // namespace hmmseg
