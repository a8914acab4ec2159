# The target `site`: the program, its page and its assets as a folder of static files.

# Only the store recovers from exceptions, and those are its own. One that passes through a game ends
# the page, so the code that would tidy up on its way is left out.
madang_precompile(untidy_headers OPTIONS -fignore-exceptions)
get_property(layers GLOBAL PROPERTY MADANG_LAYERS)
foreach(layer IN LISTS layers)
    get_target_property(folder ${layer} MADANG_FOLDER)
    get_property(sources TARGET ${layer} PROPERTY SOURCES)
    set(catches "")
    foreach(source IN LISTS sources)
        file(STRINGS "${folder}/${source}" lines REGEX "catch \\(")
        string(APPEND catches "${lines}")
    endforeach()
    file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${folder}")
    if(sources AND catches STREQUAL "" AND path MATCHES "^games/|^engine/ui")
        madang_use_precompiled(${layer} untidy_headers)
    endif()
endforeach()

foreach(layer engine_gfx engine_platform_web chess_rules chess_engines_builtin chess_opponents
        wordle_coach baseball_coach)
    target_compile_options(${layer} PRIVATE -O2)
    set_target_properties(${layer} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endforeach()

# The page parses no command line, and CLI11 would still build its globals at every start.
set_source_files_properties(engine/cli/command_line.cpp TARGET_DIRECTORY engine_cli
    PROPERTIES HEADER_FILE_ONLY ON)

target_link_options(madang PRIVATE -sMODULARIZE -sEXPORT_NAME=createMadang
    -sENVIRONMENT=web,worker -sSUPPORT_LONGJMP=wasm -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=32MB -sSTACK_SIZE=1MB -Wl,--wrap=iconv
    -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS -sEXPORTED_FUNCTIONS=_main,_malloc
    # At this level Emscripten leaves the linker's file as it is. split_program.py shrinks it.
    -O1 -Wl,--emit-relocs)

set(splitter "${CMAKE_CURRENT_LIST_DIR}/split_program.py")
add_custom_command(OUTPUT first.wasm later.wasm
    DEPENDS madang "${splitter}" "${CMAKE_CURRENT_LIST_DIR}/linked_program.py"
    COMMAND python3 -B "${splitter}" "${PROJECT_BINARY_DIR}"
    COMMENT "Cutting the program in two" VERBATIM)

add_custom_target(site DEPENDS first.wasm later.wasm
    COMMAND python3 "${CMAKE_CURRENT_LIST_DIR}/make_site.py" "${PROJECT_BINARY_DIR}" VERBATIM)
