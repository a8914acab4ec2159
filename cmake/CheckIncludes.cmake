# Fails when a layer includes a header of a layer that it does not use, or a game includes SDL. The
# linker would catch most of this, but not what lives in headers alone.
#
# Run with -DROOT=<sources> -DTABLE=<the file that madang_check_includes() wrote>.
cmake_minimum_required(VERSION 3.22)
include("${TABLE}")

# The deepest layer whose folder holds `path`.
function(layer_of path result)
    while(path AND NOT DEFINED layer_in_${path})
        cmake_path(GET path PARENT_PATH path)
    endwhile()
    set(${result} "${layer_in_${path}}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE sources RELATIVE "${ROOT}" "${ROOT}/engine/*.?pp" "${ROOT}/games/*.?pp")
foreach(source IN LISTS sources)
    layer_of("${source}" layer)
    file(STRINGS "${ROOT}/${source}" includes REGEX "^#include (\"|<SDL)")
    foreach(line IN LISTS includes)
        if(line MATCHES "\"(.+)\"")
            layer_of("${CMAKE_MATCH_1}" used)
            if(NOT used IN_LIST reach_of_${layer})
                message(SEND_ERROR "${source}: ${layer} does not use ${used}, yet has ${line}")
            endif()
        elseif(NOT source MATCHES "^engine/")
            message(SEND_ERROR "${source}: only engine/ may include SDL")
        endif()
    endforeach()
endforeach()
