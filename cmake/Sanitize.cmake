# Instrumented builds, for the tests. They need clang. `address` also checks for undefined
# behaviour and builds the fuzzers.
set(HMMSEG_SANITIZE "" CACHE STRING "Instrument everything: address or thread")
if(NOT HMMSEG_SANITIZE)
  return()
endif()

set(sanitizers -fsanitize=thread)
set(CMAKE_CXX_FLAGS_RELEASE "-O0 -g1")
if(HMMSEG_SANITIZE STREQUAL address)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=function,vptr,object-size
    -fno-sanitize-recover=all -fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitize_ignore.txt)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS -fno-omit-frame-pointer")
endif()
add_compile_options(${sanitizers})
add_link_options(${sanitizers})

# As headers alone, fmt would be instrumented anew in every translation unit.
find_package(fmt REQUIRED)
set_property(TARGET hmmseg_headers PROPERTY INTERFACE_COMPILE_DEFINITIONS XXH_INLINE_ALL)
link_libraries(fmt::fmt)
