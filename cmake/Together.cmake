# Adds source files to `target` as one translation unit, compiled with OPTIONS. Most of the time
# that a small file takes goes to its headers, so this makes the build several times as fast.
#
#   hmmseg_add_together(target name GLOB pattern... [EXCEPT file...] [OPTIONS option...])
function(hmmseg_add_together target name)
  cmake_parse_arguments(arg "" "" "GLOB;EXCEPT;OPTIONS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${arg_GLOB})
  list(REMOVE_ITEM sources "" ${arg_EXCEPT})
  set(includes "")
  foreach(source ${sources})
    file(RELATIVE_PATH source ${PROJECT_SOURCE_DIR} ${source})
    string(APPEND includes "#include \"${source}\"  // NOLINT(bugprone-suspicious-include)\n")
  endforeach()
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/all_${name}.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}" @ONLY)
  set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS "${arg_OPTIONS}")
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_sources(${target} PRIVATE ${unit})
endfunction()
