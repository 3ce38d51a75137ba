#include "text/unicode.hpp"

#include "base/embed.hpp"

HMMSEG_EMBED_BYTES("embedded_unicode", HMMSEG_DATA_DIR "/unicode.bin");
