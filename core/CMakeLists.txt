file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(hmmseg_core OBJECT ${sources})
target_include_directories(hmmseg_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hmmseg_core PUBLIC hmmseg_headers)
