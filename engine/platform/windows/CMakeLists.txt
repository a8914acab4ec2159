add_subdirectory(../desktop desktop)
madang_layer(UNITY EXCEPT terminal/main.cpp
    PRIVATE engine_core engine_platform engine_platform_desktop lib::sdl
    ole32 sapi shell32 uuid)

add_executable(madang_terminal terminal/main.cpp)
target_include_directories(madang_terminal PRIVATE "${PROJECT_SOURCE_DIR}")
set_target_properties(madang_terminal PROPERTIES OUTPUT_NAME madang SUFFIX .com
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
