madang_layer(EXCEPT main.cpp USES engine_cli)
set_source_files_properties(program.cpp PROPERTIES
    COMPILE_DEFINITIONS "MADANG_VERSION=\"${PROJECT_VERSION}\"")

add_executable(madang main.cpp)
target_link_libraries(madang PRIVATE launcher)
set_target_properties(madang PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Every game's console.
file(GLOB consoles CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/games" ../*/cli/CMakeLists.txt)
list(TRANSFORM consoles REPLACE "/cli/CMakeLists.txt" "_cli")
target_link_libraries(launcher PRIVATE ${consoles})
