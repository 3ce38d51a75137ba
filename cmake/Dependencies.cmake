# The core's dependencies. All but ICU are used as headers alone, so that a shared library
# made here needs nothing beyond the C and C++ runtimes.

find_package(ICU 72 REQUIRED COMPONENTS uc)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_library(hmmseg_headers INTERFACE)
target_link_libraries(hmmseg_headers INTERFACE fmt::fmt-header-only nlohmann_json::nlohmann_json)
target_include_directories(hmmseg_headers SYSTEM
  INTERFACE ${ICU_INCLUDE_DIRS} ${HIGHWAY_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_compile_definitions(hmmseg_headers INTERFACE XXH_INLINE_ALL)

find_library(ICU_UC_ARCHIVE libicuuc.a HINTS ${ICU_INCLUDE_DIRS}/../lib)
string(COMPARE NOTEQUAL "${ICU_UC_ARCHIVE}" ICU_UC_ARCHIVE-NOTFOUND have_icu_archive)
option(HMMSEG_STATIC_ICU "Carry ICU inside the shared libraries" ${have_icu_archive})

# Links the whole library into the shared library `target`, which exports only what the version
# script `exports` lists: a host may have another ICU or another hmmseg, or none.
function(hmmseg_link_inside target exports)
  target_link_libraries(${target} PRIVATE hmmseg_core hmmseg_capi)
  if(HMMSEG_STATIC_ICU)
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/icu_stub.c)
    target_link_libraries(${target} PRIVATE ${ICU_UC_ARCHIVE} ${CMAKE_DL_LIBS})
  else()
    target_link_libraries(${target} PRIVATE ICU::uc)
  endif()
  if(NOT APPLE)
    target_link_options(${target} PRIVATE
      LINKER:--version-script=${exports} LINKER:--exclude-libs,ALL LINKER:--gc-sections)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${exports})
  endif()
endfunction()
