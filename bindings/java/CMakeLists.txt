# FindJNI insists on AWT, which a headless JDK lacks, and only the headers are needed.
find_package(Java 17 REQUIRED COMPONENTS Development)
file(REAL_PATH ${Java_JAVAC_EXECUTABLE} javac)
cmake_path(GET javac PARENT_PATH jdk_bin)
find_path(JNI_INCLUDE_DIR jni.h HINTS ${jdk_bin}/../include REQUIRED)
find_path(JNI_PLATFORM_DIR jni_md.h HINTS ${JNI_INCLUDE_DIR} PATH_SUFFIXES linux darwin REQUIRED)

add_library(hmmseg_jni SHARED src/main/cpp/model.cpp src/main/cpp/segmenter.cpp)
target_include_directories(hmmseg_jni SYSTEM PRIVATE ${JNI_INCLUDE_DIR} ${JNI_PLATFORM_DIR})
hmmseg_link_inside(hmmseg_jni ${CMAKE_CURRENT_SOURCE_DIR}/src/main/cpp/exports.map)
if(NOT APPLE)
  # A server's image often has an older C++ runtime than the machine that builds the plugin.
  target_link_options(hmmseg_jni PRIVATE -static-libstdc++ -static-libgcc $<$<CONFIG:Release>:-s>)
endif()
