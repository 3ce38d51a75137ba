# The static library, in a program that fails its allocations. The other tests are in Python.
find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)
find_package(SQLite3 REQUIRED)

add_executable(hmmseg_sqlite_tests allocation_test.cpp)
target_compile_definitions(hmmseg_sqlite_tests PRIVATE BOOST_TEST_DYN_LINK)
target_compile_options(hmmseg_sqlite_tests PRIVATE -O0)
target_link_libraries(hmmseg_sqlite_tests
  PRIVATE hmmseg::hmmseg_sqlite_static SQLite::SQLite3 Boost::unit_test_framework)
add_test(NAME sqlite_allocations COMMAND hmmseg_sqlite_tests --report_level=short)
