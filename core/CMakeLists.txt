add_library(hmmseg_core OBJECT)
target_include_directories(hmmseg_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hmmseg_core PUBLIC hmmseg_headers)

# Merging neighbouring scalar stores and loads into vectors makes the tokenizer's paths stall.
set(hot -fno-tree-slp-vectorize)

# Highway includes each of these once for every vector target.
file(GLOB alone CONFIGURE_DEPENDS */vector_*.cpp text/classes.cpp segment/user_screen.cpp)
set_source_files_properties(${alone} PROPERTIES COMPILE_OPTIONS ${hot})

# Each X.tar.xz holds data that X.cpp embeds. The hash makes a compiler cache see new data.
file(GLOB archives CONFIGURE_DEPENDS */*.tar.xz)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${archives})
foreach(archive ${archives})
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/data)
  file(SHA1 ${archive} hash)
  string(REGEX REPLACE "tar.xz$" cpp source ${archive})
  set_property(SOURCE ${source} PROPERTY COMPILE_DEFINITIONS
    HMMSEG_DATA_DIR="${CMAKE_CURRENT_BINARY_DIR}/data" HMMSEG_DATA_HASH=${hash})
  list(APPEND alone ${source})
endforeach()

target_sources(hmmseg_core PRIVATE ${alone})
hmmseg_add_together(hmmseg_core models GLOB lexicon/*.cpp model/*.cpp train/*.cpp explain/*.cpp
  EXCEPT ${alone})
hmmseg_add_together(hmmseg_core others GLOB base/*.cpp hmm/*.cpp pinyin/*.cpp EXCEPT ${alone})
hmmseg_add_together(hmmseg_core tokenizer GLOB text/*.cpp segment/*.cpp token/*.cpp
  EXCEPT ${alone} OPTIONS ${hot})
