# How the core and ICU go into libraries. A host may have another ICU or another hmmseg, or
# none, so each library shows only its own entry points.

find_library(ICU_UC_ARCHIVE libicuuc.a HINTS ${ICU_INCLUDE_DIRS}/../lib)
set(can_carry_icu OFF)
if(ICU_UC_ARCHIVE AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(can_carry_icu ON)
endif()
option(HMMSEG_STATIC_ICU "Carry ICU inside the libraries" ${can_carry_icu})

if(HMMSEG_STATIC_ICU)
  add_library(hmmseg_icu_stub OBJECT ${CMAKE_CURRENT_LIST_DIR}/icu_stub.c)
  target_include_directories(hmmseg_icu_stub SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
endif()

# Links the whole library into the shared library `target`, which exports only what the version
# script `exports` lists.
function(hmmseg_link_inside target exports)
  target_link_libraries(${target} PRIVATE hmmseg_core hmmseg_capi)
  if(HMMSEG_STATIC_ICU)
    target_link_libraries(${target} PRIVATE hmmseg_icu_stub ${ICU_UC_ARCHIVE} ${CMAKE_DL_LIBS})
  else()
    target_link_libraries(${target} PRIVATE ICU::uc)
  endif()
  if(APPLE)
    file(READ ${exports} script)
    string(REGEX REPLACE ".*global:(.*)local:.*" "\\1" globals "${script}")
    string(REGEX MATCHALL "[A-Za-z0-9_*]+" symbols "${globals}")
    list(TRANSFORM symbols PREPEND LINKER:-exported_symbol,_)
    target_link_options(${target} PRIVATE ${symbols} LINKER:-dead_strip)
  else()
    target_link_options(${target} PRIVATE LINKER:--version-script=${exports} LINKER:--gc-sections)
  endif()
  if(MINGW)
    # Windows has no copy of the compiler's runtimes.
    target_link_options(${target} PRIVATE -static)
  elseif(NOT APPLE)
    # Not for MinGW, where CMake passes the library's own objects in an archive too.
    target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
  endif()
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${exports})
endfunction()

# Adds the static library `target`. Where ICU can be carried, it is one object in which every
# name but hmmseg_* is local.
function(hmmseg_add_archive target)
  set(objects $<TARGET_OBJECTS:hmmseg_core> $<TARGET_OBJECTS:hmmseg_capi>)
  if(HMMSEG_STATIC_ICU)
    list(APPEND objects $<TARGET_OBJECTS:hmmseg_icu_stub> ${ICU_UC_ARCHIVE})
    set(script ${PROJECT_SOURCE_DIR}/cmake/seal.cmake)
    add_custom_command(OUTPUT hmmseg.o
      COMMAND ${CMAKE_COMMAND} -DOUTPUT=hmmseg.o "-DOBJECTS=${objects}" -DLINKER=${CMAKE_LINKER}
        -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY} -P ${script}
      DEPENDS hmmseg_core hmmseg_capi hmmseg_icu_stub ${objects} ${script}
      VERBATIM)
    add_library(${target} STATIC ${CMAKE_CURRENT_BINARY_DIR}/hmmseg.o)
    target_link_libraries(${target} INTERFACE ${CMAKE_DL_LIBS})
  else()
    add_library(${target} STATIC ${objects})
    target_link_libraries(${target} INTERFACE ${ICU_UC_LIBRARIES})
  endif()
  # Named here for programs that are linked as C.
  set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
  target_link_libraries(${target} INTERFACE ${runtime})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
endfunction()
