add_subdirectory(cli)
add_subdirectory(document)
add_subdirectory(ui)
