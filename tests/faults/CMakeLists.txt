# Each program is its own, because it must be first to use the library, has its own allocator or
# takes long enough to run beside the others.
add_library(hmmseg_test_tokens OBJECT tokens.cpp)
target_include_directories(hmmseg_test_tokens PUBLIC ..
  ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/capi)
target_compile_definitions(hmmseg_test_tokens PUBLIC HMMSEG_TEST_DATA="${test_data}")
target_link_libraries(hmmseg_test_tokens PUBLIC hmmseg_headers ICU::uc)

add_library(hmmseg_test_main OBJECT ../support/main.cpp)
target_compile_definitions(hmmseg_test_main PUBLIC BOOST_TEST_DYN_LINK)
target_link_libraries(hmmseg_test_main PUBLIC Boost::unit_test_framework Threads::Threads)

function(add_fault_test name)
  add_executable(hmmseg_${name}_tests)
  hmmseg_add_together(hmmseg_${name}_tests ${name} GLOB ${ARGN})
  target_link_libraries(hmmseg_${name}_tests
    PRIVATE hmmseg_test_tokens hmmseg_test_main hmmseg::hmmseg_static)
  add_test(NAME ${name} COMMAND hmmseg_${name}_tests --report_level=short)
endfunction()

add_fault_test(unicode unicode_test.cpp)
add_fault_test(host threads_test.cpp files_test.cpp stored_test.cpp OPTIONS -O0)
if(HMMSEG_STATIC_ICU)
  add_fault_test(allocation allocation_test.cpp OPTIONS -O0)
  target_sources(hmmseg_allocation_tests PRIVATE scarce_memory.cpp)
  target_link_options(hmmseg_allocation_tests
    PRIVATE LINKER:--wrap=malloc,--wrap=realloc,--wrap=free)
endif()
