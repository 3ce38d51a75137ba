ALL-UNNAMED:
  - load_native_libraries
  - manage_threads
