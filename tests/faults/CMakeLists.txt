add_executable(random_user)
brickyard_sources(random_user random_user)
brickyard_layer(random_user tests)
target_link_libraries(random_user PRIVATE brickyard_ui)
target_link_options(random_user PRIVATE LINKER:--wrap=open)

brickyard_test(faults editor LINK brickyard_ui window_test_support RUNS brickyard-editor random_user LABELS window)
set_tests_properties(faults PROPERTIES COST 50)
