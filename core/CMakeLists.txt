file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(hmmseg_core OBJECT ${sources})
target_include_directories(hmmseg_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hmmseg_core PUBLIC hmmseg_headers)

# Each X.tar.xz holds data that X.cpp embeds. The hash makes a compiler cache see new data.
file(GLOB archives CONFIGURE_DEPENDS */*.tar.xz)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${archives})
foreach(archive ${archives})
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/data)
  file(SHA1 ${archive} hash)
  string(REGEX REPLACE "tar.xz$" cpp source ${archive})
  set_property(SOURCE ${source} PROPERTY COMPILE_DEFINITIONS
    HMMSEG_DATA_DIR="${CMAKE_CURRENT_BINARY_DIR}/data" HMMSEG_DATA_HASH=${hash})
endforeach()

# Merging neighbouring scalar stores and loads into vectors makes these paths stall.
file(GLOB hot_sources CONFIGURE_DEPENDS text/*.cpp segment/*.cpp token/*.cpp)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
