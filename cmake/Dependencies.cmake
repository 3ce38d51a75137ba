# The core's dependencies. All but ICU are used as headers alone, so that a shared library
# made here needs nothing beyond the C and C++ runtimes.

# Stops with one message that names all that is missing, since pip and cargo show little else.
# The arguments are triples: the variable that says it was found, Debian's package, Homebrew's.
function(hmmseg_require)
  set(apt "")
  set(brew "")
  while(ARGN)
    list(POP_FRONT ARGN found debian homebrew)
    if(NOT ${found})
      string(APPEND apt " ${debian}")
      string(APPEND brew " ${homebrew}")
    endif()
  endwhile()
  if(apt)
    message(FATAL_ERROR "hmmseg needs libraries that are missing or too old. Install them:\n"
      "  Debian 12, Ubuntu 24.04 or later: sudo apt-get install${apt}\n"
      "  macOS: brew install${brew}\n"
      "If they are in an unusual place, add it to the CMAKE_PREFIX_PATH environment variable.")
  endif()
endfunction()

if(APPLE)
  list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/icu4c /usr/local/opt/icu4c)
endif()
find_package(ICU 72 QUIET COMPONENTS uc)
find_path(FMT_INCLUDE_DIR fmt/format.h)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h)
find_path(XXHASH_INCLUDE_DIR xxhash.h)
set(needed
  ICU_FOUND libicu-dev icu4c
  FMT_INCLUDE_DIR libfmt-dev fmt
  JSON_INCLUDE_DIR nlohmann-json3-dev nlohmann-json
  HIGHWAY_INCLUDE_DIR libhwy-dev highway
  XXHASH_INCLUDE_DIR libxxhash-dev xxhash)
if(HMMSEG_BUILD_CLI)
  find_package(CLI11 2 QUIET)
  list(APPEND needed CLI11_FOUND libcli11-dev cli11)
endif()
if(HMMSEG_BUILD_SQLITE)
  find_path(SQLITE_INCLUDE_DIR sqlite3ext.h)
  list(APPEND needed SQLITE_INCLUDE_DIR libsqlite3-dev sqlite)
endif()
hmmseg_require(${needed})

add_library(hmmseg_headers INTERFACE)
target_include_directories(hmmseg_headers SYSTEM INTERFACE
  ${ICU_INCLUDE_DIRS} ${FMT_INCLUDE_DIR} ${JSON_INCLUDE_DIR} ${HIGHWAY_INCLUDE_DIR}
  ${XXHASH_INCLUDE_DIR})
target_compile_definitions(hmmseg_headers INTERFACE FMT_HEADER_ONLY=1 XXH_INLINE_ALL)
