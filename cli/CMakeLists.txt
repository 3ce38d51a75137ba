find_package(CLI11 2 REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hmmseg_cli ${sources})
target_link_libraries(hmmseg_cli
  PRIVATE hmmseg_static hmmseg_headers ICU::uc CLI11::CLI11 Threads::Threads)
set_target_properties(hmmseg_cli PROPERTIES OUTPUT_NAME hmmseg)

# Files that only declare arguments gain nothing from the optimiser but a slow build.
file(GLOB argument_sources CONFIGURE_DEPENDS main.cpp *_arguments.cpp)
set_source_files_properties(${argument_sources} PROPERTIES COMPILE_OPTIONS -O0)

install(TARGETS hmmseg_cli)
