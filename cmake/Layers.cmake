# Every folder with a CMakeLists.txt is one target, named for its path: games/chess/rules is
# chess_rules, engine/ui is engine_ui, tests/games/chess/rules is chess_rules_tests.
#
#   madang_layer([UNITY] USES <what its headers need> PRIVATE <what only its sources need>)
#   madang_tool(USES ...)       a program for developers, built by name, or with all `tools`
#   madang_tests(USES ...)      see Testing.cmake
#
# UNITY promises that no two sources give one name to different things, so they can compile as one.

# Adds each folder below `root` that has a CMakeLists.txt, but no other platform's.
function(madang_add_folders root)
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${root}/CMakeLists.txt")
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        if(NOT folder MATCHES "/engine/platform/([^/]+)$" OR CMAKE_MATCH_1 STREQUAL MADANG_PLATFORM)
            add_subdirectory("${folder}")
        endif()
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
    cmake_parse_arguments(PARSE_ARGV 0 arg "UNITY" "" "USES;PRIVATE;EXCEPT")
    madang_target_name(name)
    madang_sources(sources)
    list(REMOVE_ITEM sources ${arg_EXCEPT} "")
    if(sources)
        add_library(${name} STATIC ${sources})
        target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
        target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
        if(name MATCHES "${MADANG_COLD_LAYERS}")
            madang_use_precompiled(${name} ${MADANG_COLD_HEADERS})
            target_compile_options(${name} PRIVATE ${MADANG_COLD_OPTIONS})
            set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 20)
        else()
            madang_use_precompiled(${name} common_headers)
        endif()
        if(NOT arg_UNITY)
            set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
        endif()
    else()
        add_library(${name} INTERFACE)
        target_include_directories(${name} INTERFACE "${PROJECT_SOURCE_DIR}")
        target_link_libraries(${name} INTERFACE ${arg_USES})
    endif()
    set_property(GLOBAL APPEND PROPERTY MADANG_LAYERS ${name})
    set_target_properties(${name} PROPERTIES MADANG_USES "${arg_USES}"
        MADANG_PRIVATE "${arg_PRIVATE}" MADANG_FOLDER "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

add_custom_target(tools)
function(madang_tool)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES")
    madang_target_name(name)
    madang_sources(sources)
    add_executable(${name} EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${name} PRIVATE ${arg_USES})
    madang_use_precompiled(${name} common_headers)
    add_dependencies(tools ${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

# For a tool that spends its time in arithmetic. `ARGN` are product sources to compile again for it.
function(madang_tune_for_this_machine tool)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
    target_sources(${tool} PRIVATE ${ARGN})
    set_target_properties(${tool} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    if(NOT CMAKE_CROSSCOMPILING)
        target_compile_options(${tool} PRIVATE -O3 -march=native -ffast-math)
    endif()
endfunction()

# The layers among `ARGN`, and all that their headers use. What they use privately stays theirs.
function(madang_reach result)
    get_property(layers GLOBAL PROPERTY MADANG_LAYERS)
    set(reach "")
    set(pending ${ARGN})
    while(pending)
        list(POP_FRONT pending next)
        if(next IN_LIST layers AND NOT next IN_LIST reach)
            list(APPEND reach ${next})
            get_target_property(uses ${next} MADANG_USES)
            list(APPEND pending ${uses})
        endif()
    endwhile()
    set(${result} "${reach}" PARENT_SCOPE)
endfunction()

# Makes `target` fail to build when an include crosses the layers' declared dependencies.
function(madang_check_includes target)
    get_property(layers GLOBAL PROPERTY MADANG_LAYERS)
    set(table "")
    foreach(layer IN LISTS layers)
        get_target_property(private ${layer} MADANG_PRIVATE)
        madang_reach(of_headers ${layer})
        madang_reach(of_sources ${layer} ${private})
        get_target_property(folder ${layer} MADANG_FOLDER)
        file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
        string(APPEND table "set(layer_in_${folder} ${layer})\n"
            "set(reach_of_${layer}.hpp ${of_headers})\nset(reach_of_${layer}.cpp ${of_sources})\n")
    endforeach()
    file(CONFIGURE OUTPUT layers.cmake CONTENT "${table}")

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*.?pp games/*.?pp)
    add_custom_command(OUTPUT includes.checked
        DEPENDS layers.cmake cmake/CheckIncludes.cmake ${sources}
        COMMAND "${CMAKE_COMMAND}" -DROOT=${PROJECT_SOURCE_DIR} -DTABLE=layers.cmake
            -P "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake"
        COMMAND "${CMAKE_COMMAND}" -E touch includes.checked
        COMMENT "Checking the layers' includes" VERBATIM)
    add_custom_target(check_includes DEPENDS includes.checked)
    add_dependencies(${target} check_includes)
endfunction()
