find_package(doctest REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(test_support STATIC)
brickyard_sources(test_support support)
brickyard_layer(test_support tests)
target_link_libraries(test_support PUBLIC brickyard_core doctest::doctest nlohmann_json::nlohmann_json)
target_compile_definitions(test_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PRIVATE BRICKYARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BRICKYARD_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# Test code takes longer to optimise than to run.
target_compile_options(test_support PUBLIC -O0)

# Makes the program test_NAME from a folder of doctest files, and a CTest test NAME that runs it.
function(brickyard_test name folder)
  cmake_parse_arguments(arg "" "" "LINK;RUNS;LABELS" ${ARGN})
  add_executable(test_${name})
  brickyard_sources(test_${name} ${folder})
  target_link_libraries(test_${name} PRIVATE test_support ${arg_LINK})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(arg_RUNS)
    add_dependencies(test_${name} ${arg_RUNS})
  endif()
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 900
    ENVIRONMENT "ALSOFT_DRIVERS=null;ASAN_OPTIONS=handle_abort=1;LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/leaks.supp")
endfunction()

brickyard_test(sim core/sim)
brickyard_test(pieces core/pieces)
# Its referee measures every brick at every step.
set_source_files_properties(core/pieces/referee.cpp PROPERTIES COMPILE_OPTIONS -O2)

add_executable(game_hashes)
brickyard_sources(game_hashes determinism)
brickyard_layer(game_hashes tests)
target_sources(game_hashes PRIVATE support/random_pieces.cpp)
target_link_libraries(game_hashes PRIVATE brickyard_core)
set_target_properties(game_hashes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME pinned_hashes COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:game_hashes>
         ${CMAKE_CURRENT_SOURCE_DIR}/determinism/hashes.txt)
add_test(NAME pinned_moving_hashes COMMAND sh -c "\"$0\" moving | diff \"$1\" -" $<TARGET_FILE:game_hashes>
         ${CMAKE_CURRENT_SOURCE_DIR}/determinism/moving_hashes.txt)
brickyard_test(jobs core/jobs)
brickyard_test(analysis core/analysis)
brickyard_test(playtest editor/playtest LINK brickyard_document)
brickyard_test(findings editor/findings LINK brickyard_document)
brickyard_test(generate core/generate)
brickyard_test(levels levels)
brickyard_test(generator_desk editor/generator LINK brickyard_document)

# Drives real windows on an X server of its own.
add_library(window_test_support STATIC)
brickyard_sources(window_test_support e2e/support)
target_link_libraries(window_test_support PUBLIC test_support PRIVATE PkgConfig::stb)
target_compile_options(window_test_support PRIVATE -O1)

if(BRICKYARD_BENCH)
  add_subdirectory(bench)
endif()

brickyard_test(base core/base)
brickyard_test(pack core/pack)
brickyard_test(import core/import)
brickyard_test(cli e2e/cli RUNS brickyard)
brickyard_test(installed e2e/installed LINK brickyard_look window_test_support
               RUNS brickyard brickyard-editor brickyard-player LABELS window)
add_subdirectory(fuzz)
add_subdirectory(faults)
# With this build's flags, since a library built with a sanitizer links only with it.
string(TOUPPER ${CMAKE_BUILD_TYPE} build_type)
add_test(NAME library COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/library.sh ${PROJECT_BINARY_DIR} -G ${CMAKE_GENERATOR}
         -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}")
brickyard_test(player runtime/player LINK brickyard_player)
brickyard_test(pixels runtime/pixels LINK brickyard_player window_test_support RUNS brickyard LABELS window)
brickyard_test(player_window e2e/player LINK brickyard_look window_test_support RUNS brickyard-player LABELS window)
brickyard_test(generator_window e2e/generator LINK brickyard_ui window_test_support RUNS brickyard-editor LABELS window)

brickyard_test(document editor/document LINK brickyard_document)
brickyard_test(editor_window e2e/editor LINK brickyard_ui window_test_support
               RUNS brickyard brickyard-editor brickyard-player LABELS window)
brickyard_test(editor_ui editor/ui LINK brickyard_ui window_test_support RUNS brickyard LABELS window)
brickyard_test(released released LINK brickyard_player window_test_support RUNS brickyard brickyard-editor LABELS window)

brickyard_test(run install/run RUNS brickyard)
add_library(fake_gamepad MODULE)
brickyard_sources(fake_gamepad e2e/fake_gamepad)
# It is loaded before a sanitizer is ready.
target_compile_options(fake_gamepad PRIVATE -fno-sanitize=all)
brickyard_test(systems e2e/systems LINK brickyard_ui window_test_support
               RUNS brickyard-editor brickyard-player fake_gamepad LABELS window)
target_compile_definitions(test_systems PRIVATE BRICKYARD_FAKE_GAMEPAD="$<TARGET_FILE:fake_gamepad>")

# The longest start first, so that none is left to run alone at the end.
set_tests_properties(editor_window analysis PROPERTIES COST 100)
set_tests_properties(player_window systems generate PROPERTIES COST 50)
