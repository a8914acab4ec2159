# Every folder with a CMakeLists.txt is one target, named for its path: games/chess/rules is
# chess_rules, engine/ui is engine_ui, tests/games/chess/rules is chess_rules_tests.
#
#   madang_layer(USES <layers and libraries its headers need> PRIVATE <those only its sources need>)
#   madang_tool(USES ...)       a program for developers, built only when asked for by name
#   madang_tests(USES ...)      see Testing.cmake

# Adds each folder below `root` that has a CMakeLists.txt.
function(madang_add_folders root)
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${root}/CMakeLists.txt")
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endfunction()

function(madang_target_name result)
    file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REGEX REPLACE "^(tests/games|tests|games|tools)/" "" path "${path}")
    string(REPLACE "/" "_" path "${path}")
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

# The .cpp files in and below this folder, except those of a nested target.
function(madang_sources result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    file(GLOB_RECURSE nested RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CMakeLists.txt)
    list(REMOVE_ITEM nested CMakeLists.txt)
    foreach(list IN LISTS nested)
        cmake_path(GET list PARENT_PATH folder)
        list(FILTER sources EXCLUDE REGEX "^${folder}/")
    endforeach()
    set(${result} "${sources}" PARENT_SCOPE)
endfunction()

function(madang_layer)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES;PRIVATE;EXCEPT")
    madang_target_name(name)
    madang_sources(sources)
    list(REMOVE_ITEM sources ${arg_EXCEPT} "")
    if(sources)
        add_library(${name} STATIC ${sources})
        target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
        target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    else()
        add_library(${name} INTERFACE)
        target_include_directories(${name} INTERFACE "${PROJECT_SOURCE_DIR}")
        target_link_libraries(${name} INTERFACE ${arg_USES})
    endif()
    set_property(GLOBAL APPEND PROPERTY MADANG_LAYERS ${name})
    set_target_properties(${name} PROPERTIES MADANG_USES "${arg_USES};${arg_PRIVATE}"
        MADANG_FOLDER "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

function(madang_tool)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES")
    madang_target_name(name)
    madang_sources(sources)
    add_executable(${name} EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()
