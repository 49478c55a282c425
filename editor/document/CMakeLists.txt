find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(brickyard_document STATIC)
brickyard_sources(brickyard_document .)
brickyard_layer(brickyard_document editor)
target_link_libraries(brickyard_document PUBLIC brickyard_core Threads::Threads)
target_link_libraries(brickyard_document PRIVATE nlohmann_json::nlohmann_json)
