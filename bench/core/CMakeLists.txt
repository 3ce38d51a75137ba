set(jieba ${CMAKE_CURRENT_BINARY_DIR}/release/libjieba_peer.so)
add_custom_command(OUTPUT ${jieba} DEPENDS jieba/src/lib.rs
  COMMAND cargo build --quiet --release --target-dir ${CMAKE_CURRENT_BINARY_DIR}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/jieba)
add_custom_target(jieba_peer DEPENDS ${jieba})

add_executable(bench_core speed.cpp)
add_dependencies(bench_core jieba_peer)
target_include_directories(bench_core PRIVATE ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(bench_core PRIVATE hmmseg ${jieba} ICU::uc hmmseg_headers)
