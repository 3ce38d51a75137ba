# A project that uses hmmseg: fetched from GIT_URL if that is given, or else as installed.
cmake_minimum_required(VERSION 3.20)
project(consumer C)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(hmmseg GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(hmmseg)
else()
  find_package(hmmseg 0.1 REQUIRED)
  add_executable(sqlite sqlite.c)
  target_link_libraries(sqlite PRIVATE hmmseg::hmmseg_sqlite_static sqlite3)
endif()

add_executable(shared main.c)
target_link_libraries(shared PRIVATE hmmseg::hmmseg)
add_executable(static main.c)
target_link_libraries(static PRIVATE hmmseg::hmmseg_static)
