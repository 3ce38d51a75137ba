find_package(CLI11 2 REQUIRED)
find_package(Threads REQUIRED)

add_executable(hmmseg_cli)
target_link_libraries(hmmseg_cli
  PRIVATE hmmseg_static hmmseg_headers ICU::uc CLI11::CLI11 Threads::Threads)
set_target_properties(hmmseg_cli PROPERTIES OUTPUT_NAME hmmseg)

# Files that only declare arguments gain nothing from the optimiser but a slow build.
file(GLOB argument_sources CONFIGURE_DEPENDS main.cpp *_arguments.cpp)
hmmseg_add_together(hmmseg_cli arguments GLOB ${argument_sources} OPTIONS -O0)
hmmseg_add_together(hmmseg_cli commands GLOB *.cpp EXCEPT ${argument_sources})

install(TARGETS hmmseg_cli)
