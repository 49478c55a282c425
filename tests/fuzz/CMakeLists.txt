option(BRICKYARD_FUZZ "Link the fuzzer; the fuzz preset sets this" OFF)

add_library(fuzzed_readers STATIC)
brickyard_sources(fuzzed_readers readers libfuzzer)
brickyard_layer(fuzzed_readers tests)
target_link_libraries(fuzzed_readers PUBLIC brickyard_core PRIVATE test_support)

brickyard_test(fuzz smoke LINK fuzzed_readers)

if(BRICKYARD_FUZZ)
  add_executable(fuzz_readers $<TARGET_OBJECTS:fuzzed_readers>)
  target_link_libraries(fuzz_readers PRIVATE test_support)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz_readers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
