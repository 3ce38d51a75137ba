set(includes ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/capi)

# The loadable extension, which reaches SQLite through the table of functions that it is given.
add_library(hmmseg_sqlite_objects OBJECT)
hmmseg_add_together(hmmseg_sqlite_objects sqlite GLOB *.cpp)
target_include_directories(hmmseg_sqlite_objects PRIVATE ${includes} ${SQLITE_INCLUDE_DIR})

add_library(hmmseg_sqlite MODULE)
target_link_libraries(hmmseg_sqlite PRIVATE hmmseg_sqlite_objects)
hmmseg_link_inside(hmmseg_sqlite ${CMAKE_CURRENT_SOURCE_DIR}/hmmseg_sqlite.map)
set_target_properties(hmmseg_sqlite PROPERTIES PREFIX "" SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # SQLite unloads an extension whose start failed, though it may have registered functions.
  target_link_options(hmmseg_sqlite PRIVATE LINKER:-z,nodelete)
endif()

# The static library, which calls the SQLite that the program is linked with.
hmmseg_add_archive(hmmseg_sqlite_static)
add_library(hmmseg::hmmseg_sqlite_static ALIAS hmmseg_sqlite_static)
hmmseg_add_together(hmmseg_sqlite_static sqlite GLOB *.cpp)
target_compile_definitions(hmmseg_sqlite_static PRIVATE SQLITE_CORE)
target_include_directories(hmmseg_sqlite_static
  PRIVATE ${includes} ${SQLITE_INCLUDE_DIR}
  INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
            $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(hmmseg_sqlite_static PROPERTIES OUTPUT_NAME hmmseg_sqlite)

install(TARGETS hmmseg_sqlite LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(TARGETS hmmseg_sqlite_static EXPORT hmmsegTargets)
install(FILES hmmseg_sqlite.h TYPE INCLUDE)

if(HMMSEG_BUILD_TESTS)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/sqlite tests)
endif()
