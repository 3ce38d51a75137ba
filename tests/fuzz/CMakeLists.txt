# Each NAME_fuzzer.cpp is a libFuzzer program, which run.sh runs. Other builds only know how to
# compile them, for the linter.
if(HMMSEG_SANITIZE STREQUAL address)
  foreach(guiding hmmseg_core hmmseg_sqlite_static)
    target_compile_options(${guiding} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
else()
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()

add_library(hmmseg_fuzz_support OBJECT support.cpp)
target_link_libraries(hmmseg_fuzz_support PUBLIC hmmseg_test_tokens)

file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_compile_options(${name} PRIVATE -O0)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name}
    PRIVATE hmmseg_fuzz_support hmmseg_test_tokens hmmseg_core hmmseg_capi)
endforeach()
if(HMMSEG_BUILD_SQLITE)
  find_package(SQLite3 REQUIRED)
  target_link_libraries(query_fuzzer PRIVATE hmmseg::hmmseg_sqlite_static SQLite::SQLite3)
endif()
