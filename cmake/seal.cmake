# A script: links OBJECTS into the one object OUTPUT, in which only hmmseg_* is global.

function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

run(${LINKER} -r --force-group-allocation -o ${OUTPUT}.whole ${OBJECTS})

# GCC marks some statics as unique, and objcopy makes those local only once they are weak.
run(${NM} --extern-only --defined-only ${OUTPUT}.whole)
string(REGEX MATCHALL " u [^\n]+" unique "${output}")
list(TRANSFORM unique REPLACE "^ u " "--weaken-symbol=")
run(${OBJCOPY} ${unique} ${OUTPUT}.whole)

run(${OBJCOPY} --wildcard --keep-global-symbol=hmmseg_* ${OUTPUT}.whole ${OUTPUT})
file(REMOVE ${OUTPUT}.whole)
