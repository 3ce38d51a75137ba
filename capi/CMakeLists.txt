add_library(hmmseg_capi OBJECT)
hmmseg_add_together(hmmseg_capi capi GLOB *.cpp OPTIONS -fno-tree-slp-vectorize)  # as in core
target_include_directories(hmmseg_capi PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hmmseg_capi PRIVATE hmmseg_core)

add_library(hmmseg SHARED)
hmmseg_link_inside(hmmseg ${CMAKE_CURRENT_SOURCE_DIR}/hmmseg.map)
set_target_properties(hmmseg PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

hmmseg_add_archive(hmmseg_static)
set_target_properties(hmmseg_static PROPERTIES OUTPUT_NAME hmmseg)

foreach(library hmmseg hmmseg_static)
  add_library(hmmseg::${library} ALIAS ${library})
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
