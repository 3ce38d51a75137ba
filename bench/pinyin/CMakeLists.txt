add_executable(pinyin_recall recall.cpp)
target_include_directories(pinyin_recall PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(pinyin_recall PRIVATE hmmseg hmmseg_headers)
