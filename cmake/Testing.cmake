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

function(madang_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "RUNS_PROGRAM" "" "USES")
    madang_target_name(name)
    madang_sources(sources)
    set(name ${name}_tests)
    add_executable(${name} EXCLUDE_FROM_ALL ${sources})
    # Optimising the assertion macros would triple the build time and gain nothing.
    target_compile_options(${name} PRIVATE -O0)
    target_link_libraries(${name} PRIVATE ${arg_USES} support Catch2::Catch2WithMain)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    add_dependencies(tests ${name})
    if(arg_RUNS_PROGRAM)
        add_dependencies(${name} madang)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# Without MADANG_FUZZ the target is only compiled, which keeps it in step with the code it calls.
function(madang_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    set(name ${name}_fuzz)
    if(MADANG_FUZZ)
        add_executable(${name} ${name}.cpp)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    else()
        add_library(${name} OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
        target_compile_options(${name} PRIVATE -O0)
        add_dependencies(tests ${name})
    endif()
    target_link_libraries(${name} PRIVATE ${arg_USES})
endfunction()

madang_add_folders(tests)
