# The tarball's program: the ordinary build's objects, linked to static libraries in place of the
# system's. Both kinds come from the same Debian sources, so nothing is compiled twice.

# In every build, for the lint to find its flags.
add_library(old_glibc OBJECT EXCLUDE_FROM_ALL packaging/linux/old_glibc.cpp)

set(MADANG_TARBALL_LIBRARIES "" CACHE PATH "What packaging/libraries built for the tarball")
if(NOT MADANG_TARBALL_LIBRARIES)
    return()
endif()

# By their files, since their targets would bring the system's libraries.
get_property(layers GLOBAL PROPERTY MADANG_LAYERS)
set(archives "")
foreach(layer IN LISTS layers)
    get_target_property(type ${layer} TYPE)
    if(type STREQUAL "STATIC_LIBRARY")
        list(APPEND archives $<TARGET_FILE:${layer}>)
    endif()
endforeach()
set(lib "${MADANG_TARBALL_LIBRARIES}/lib/lib")
foreach(name SDL2 SDL2_image SDL2_ttf archive csv fmt freetype harfbuzz qrcodegen sodium sqlite3
        utf8proc)
    list(APPEND archives "${lib}${name}.a")
endforeach()

add_executable(portable EXCLUDE_FROM_ALL $<TARGET_OBJECTS:madang>)
set_target_properties(portable PROPERTIES LINKER_LANGUAGE CXX OUTPUT_NAME madang
    RUNTIME_OUTPUT_DIRECTORY portable)
target_link_libraries(portable PRIVATE old_glibc
    # The mixer's functions are looked up by name, as the system's are.
    -Wl,--whole-archive "${lib}SDL2_mixer.a" -Wl,--no-whole-archive
    -Wl,--start-group ${archives} -Wl,--end-group Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(portable PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections
    LINKER:--export-dynamic-symbol=Mix_* LINKER:--wrap=_dl_find_object,--wrap=arc4random,--wrap=hypotf)

install(TARGETS portable COMPONENT tarball EXCLUDE_FROM_ALL)
# What a player sees first on unpacking it.
file(CREATE_LINK "${CMAKE_INSTALL_BINDIR}/madang" "${PROJECT_BINARY_DIR}/start.link" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/start.link" DESTINATION . RENAME madang
    COMPONENT tarball EXCLUDE_FROM_ALL)
install(FILES packaging/linux/README.txt DESTINATION . COMPONENT tarball EXCLUDE_FROM_ALL)

file(CONFIGURE OUTPUT CPackTarball.cmake @ONLY CONTENT [[
include("@PROJECT_BINARY_DIR@/CPackConfig.cmake")
set(CPACK_GENERATOR TGZ)
set(CPACK_INSTALL_CMAKE_PROJECTS "@PROJECT_BINARY_DIR@;madang;Unspecified;/"
    "@PROJECT_BINARY_DIR@;madang;tarball;/")
]])
