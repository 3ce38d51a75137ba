# What `cmake --install` and `cpack` make. Nothing installed names the prefix, so it can be moved.

install(TARGETS hmmseg hmmseg_static EXPORT hmmsegTargets)
install(FILES ${PROJECT_SOURCE_DIR}/capi/hmmseg.h TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/NOTICE TYPE DOC)

# The man page comes from the command's own help, which a cross-build cannot run.
if(HMMSEG_BUILD_CLI AND NOT CMAKE_CROSSCOMPILING)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/hmmseg.1.in)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake)
  add_custom_command(OUTPUT hmmseg.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:hmmseg_cli> -DVERSION=${PROJECT_VERSION}
      -DTEMPLATE=${template} -DOUTPUT=hmmseg.1 -P ${script}
    DEPENDS hmmseg_cli ${template} ${script}
    VERBATIM)
  add_custom_target(hmmseg_manual ALL DEPENDS hmmseg.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hmmseg.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hmmseg)
write_basic_package_version_file(hmmsegConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT hmmsegTargets NAMESPACE hmmseg:: FILE hmmsegConfig.cmake
  DESTINATION ${package_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hmmsegConfigVersion.cmake DESTINATION ${package_dir})

# Writes hmmseg.pc and hmmseg-static.pc into `folder`, for the given layout. The second names the
# archive by its path, because -lhmmseg takes the shared library where there are both.
function(write_pkg_config folder prefix libdir includedir)
  file(RELATIVE_PATH pc_to_prefix ${libdir}/pkgconfig ${prefix})
  string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
  file(RELATIVE_PATH prefix_to_include ${prefix} ${includedir})
  get_target_property(system_libs hmmseg_static INTERFACE_LINK_LIBRARIES)
  list(TRANSFORM system_libs REPLACE "^(.*)/(lib)?([^/.]+)\\.[^/]+$" "-L\\1 -l\\3")
  list(TRANSFORM system_libs PREPEND -l REGEX "^[^-]")
  list(JOIN system_libs " " system_libs)
  set(name hmmseg)
  set(libs "Libs: -L\${libdir} -lhmmseg\nLibs.private: \${system_libs}")
  configure_file(hmmseg.pc.in ${folder}/${name}.pc @ONLY)
  set(name hmmseg-static)
  set(libs "Libs: \${libdir}/libhmmseg.a \${system_libs}")
  configure_file(hmmseg.pc.in ${folder}/${name}.pc @ONLY)
endfunction()

write_pkg_config(${CMAKE_CURRENT_BINARY_DIR}/pkgconfig
  ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/pkgconfig TYPE LIB)

# The build folder serves as a prefix too, so that Rust and Go can use it without an install.
write_pkg_config(${CMAKE_ARCHIVE_OUTPUT_DIRECTORY}/pkgconfig
  ${PROJECT_BINARY_DIR} ${CMAKE_ARCHIVE_OUTPUT_DIRECTORY} ${PROJECT_SOURCE_DIR}/capi)

set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "hmmseg maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "The hmmseg command, the C library with its header, and the SQLite FTS5 extension.")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
include(CPack)
