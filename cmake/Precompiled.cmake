# The standard and library headers that nearly every source includes, compiled once. No header of
# the product's is among them, so no edit of it builds them again.

set(MADANG_COMMON_HEADERS <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map>
    <memory> <optional> <span> <stop_token> <string> <variant> <vector> <fmt/core.h>
    <tl/expected.hpp>)

# Makes `name`, for target_precompile_headers(REUSE_FROM). A precompiled header is valid only with
# the flags that it was made with, so those who reuse it link to `name`_flags.
function(madang_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;OPTIONS")
    add_library(${name}_flags INTERFACE)
    target_link_libraries(${name}_flags INTERFACE lib::fmt lib::expected)
    # SDL's flags define this, and the C library's headers read it.
    target_compile_definitions(${name}_flags INTERFACE _REENTRANT)
    target_compile_options(${name}_flags INTERFACE ${arg_OPTIONS})

    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PRIVATE ${name}_flags)
    target_precompile_headers(${name} PRIVATE ${MADANG_COMMON_HEADERS} ${arg_HEADERS})
endfunction()

function(madang_use_precompiled target name)
    target_link_libraries(${target} PRIVATE ${name}_flags)
    target_precompile_headers(${target} REUSE_FROM ${name})
endfunction()

madang_precompile(common_headers)
set(MADANG_COLD_HEADERS common_headers)
if(MADANG_SANITIZE)
    # To optimise instrumented screens takes far longer than these short runs of them do.
    set(MADANG_COLD_HEADERS unoptimised_headers)
    madang_precompile(unoptimised_headers OPTIONS -O0)
endif()
