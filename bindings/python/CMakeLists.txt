find_package(Python 3.9 QUIET COMPONENTS Interpreter Development.Module)
hmmseg_require(Python_Development.Module_FOUND python3-dev python)

# The module is the SQLite extension too, so that a wheel holds the model once. SQLite takes the
# name of the entry point from the letters of the file's name.
Python_add_library(hmmseg_python MODULE WITH_SOABI)
hmmseg_add_together(hmmseg_python python GLOB native/*.cpp)
target_link_libraries(hmmseg_python PRIVATE hmmseg_sqlite_objects)
hmmseg_link_inside(hmmseg_python ${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map)
set_target_properties(hmmseg_python PROPERTIES OUTPUT_NAME _hmmseg)

install(TARGETS hmmseg_python DESTINATION hmmseg COMPONENT python EXCLUDE_FROM_ALL)
