add_custom_target(benchmarks)

# Makes the program bench_NAME from the folder NAME. ./run bench runs each, and each prints its own table.
function(brickyard_bench name)
  cmake_parse_arguments(arg "" "" "LINK;RUNS" ${ARGN})
  add_executable(bench_${name} EXCLUDE_FROM_ALL)
  brickyard_sources(bench_${name} ${name})
  brickyard_layer(bench_${name} tests)
  target_link_libraries(bench_${name} PRIVATE brickyard_core ${arg_LINK})
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
  add_dependencies(benchmarks bench_${name} ${arg_RUNS})
endfunction()

find_package(box2d REQUIRED)
brickyard_bench(simulation LINK box2d::box2d)
target_compile_options(bench_simulation PRIVATE $<$<CONFIG:Release>:-O3>)
brickyard_bench(commands LINK test_support RUNS brickyard)
brickyard_bench(generator LINK brickyard_document)
