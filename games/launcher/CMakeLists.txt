# Every folder beside this one that has a module.
file(GLOB games CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/games" ../*/module.cpp)
list(TRANSFORM games REPLACE "/module.cpp" "")

madang_layer(EXCEPT main.cpp USES engine_game PRIVATE ${games})
set_source_files_properties(version.cpp PROPERTIES
    COMPILE_DEFINITIONS "MADANG_VERSION=\"${PROJECT_VERSION}\"")

add_executable(madang main.cpp)
target_link_libraries(madang PRIVATE launcher)
set_target_properties(madang PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
