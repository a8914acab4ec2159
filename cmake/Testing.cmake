# madang_tests(USES ... [RUNS_PROGRAM]) makes one Catch2 program from a folder below tests/.
# RUNS_PROGRAM builds `madang` first, for tests that start the real executable.
# madang_fuzzer(NAME USES ...) makes NAME_fuzz from tests/fuzz/NAME_fuzz.cpp.

find_package(Catch2 QUIET)
find_package(rapidcheck QUIET)
pkg_check_modules(gmp QUIET IMPORTED_TARGET gmpxx)
if(NOT Catch2_FOUND OR NOT rapidcheck_FOUND OR NOT gmp_FOUND)
    message(STATUS "No tests: they need Catch2, RapidCheck and GMP")
    return()
endif()
enable_testing()
add_custom_target(tests)
add_custom_target(fuzzers)

# Optimising the assertion macros would triple the build time and gain nothing.
madang_precompile(test_headers HEADERS "${PROJECT_SOURCE_DIR}/tests/support/catch.hpp" OPTIONS -O0)
target_link_libraries(test_headers_flags INTERFACE Catch2::Catch2)

function(madang_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "RUNS_PROGRAM" "" "USES")
    madang_target_name(name)
    madang_sources(sources)
    set(name ${name}_tests)
    add_executable(${name} EXCLUDE_FROM_ALL ${sources})
    madang_use_precompiled(${name} test_headers)
    target_link_libraries(${name} PRIVATE ${arg_USES} support Catch2::Catch2WithMain)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    add_dependencies(tests ${name})
    if(arg_RUNS_PROGRAM)
        add_dependencies(${name} madang)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# Without MADANG_FUZZ the target is never built, and exists for the lint to find its flags.
function(madang_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    set(name ${name}_fuzz)
    if(MADANG_FUZZ)
        add_executable(${name} ${name}.cpp)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
        madang_use_precompiled(${name} common_headers)
        add_dependencies(fuzzers ${name})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    else()
        add_library(${name} OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
    endif()
    target_link_libraries(${name} PRIVATE ${arg_USES})
endfunction()

madang_add_folders(tests)
