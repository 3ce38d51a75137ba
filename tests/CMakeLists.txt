find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)
find_package(Threads REQUIRED)
set(test_data ${CMAKE_CURRENT_SOURCE_DIR}/data)

# One program holds the suites of core/ and capi/.
set(main ${CMAKE_CURRENT_SOURCE_DIR}/support/main.cpp)
add_executable(hmmseg_tests ${main})
hmmseg_add_together(hmmseg_tests core GLOB support/*.cpp core/*/*.cpp EXCEPT ${main})
hmmseg_add_together(hmmseg_tests capi GLOB capi/*.cpp)
target_include_directories(hmmseg_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(hmmseg_tests
  PRIVATE BOOST_TEST_DYN_LINK HMMSEG_TEST_DATA="${test_data}")
target_compile_options(hmmseg_tests PRIVATE -O0)
target_link_libraries(hmmseg_tests
  PRIVATE hmmseg_core hmmseg_capi ICU::uc Boost::unit_test_framework Threads::Threads)
add_test(NAME unit COMMAND hmmseg_tests --report_level=short)

add_subdirectory(faults)
add_subdirectory(fuzz)
