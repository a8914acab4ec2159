# The target `site`: the program, its page and its assets as a folder of static files.

foreach(layer chess_rules chess_ai wordle_coach baseball_coach)
    target_compile_options(${layer} PRIVATE -O2)
    set_target_properties(${layer} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endforeach()

# These come with the program. The other fonts and the sounds are fetched when they are needed.
set(preloaded notices sprites words/words.txt words/guesses.txt words/familiar.txt words/easy
    words/ko words/ko5 words/meanings_en.tsv words/meanings_ko.tsv
    fonts/Inter-Regular.otf fonts/Inter-SemiBold.otf fonts/Inter-Bold.otf fonts/NanumSquareR.ttf
    fonts/NanumSquareB.ttf)
foreach(asset IN LISTS preloaded)
    file(REAL_PATH "${MADANG_ASSET_DIR}/${asset}" path)
    target_link_options(madang PRIVATE "--preload-file=${path}@/assets/${asset}")
endforeach()
file(GLOB_RECURSE assets CONFIGURE_DEPENDS assets/*)
set_target_properties(madang PROPERTIES LINK_DEPENDS "${assets}")

target_link_options(madang PRIVATE -sMODULARIZE -sEXPORT_NAME=createMadang
    -sENVIRONMENT=web,worker -sSUPPORT_LONGJMP=wasm -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth -sSTACK_SIZE=1MB
    # More are started as they are needed. These let the store join its own on the main thread.
    -sPTHREAD_POOL_SIZE=2 -sPTHREAD_POOL_DELAY_LOAD -sPTHREAD_POOL_SIZE_STRICT=0
    -sEXPORTED_RUNTIME_METHODS=FS -sEXPORTED_FUNCTIONS=_main,_malloc
    "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall,$stringToUTF8")

add_custom_target(site
    COMMAND python3 "${CMAKE_CURRENT_LIST_DIR}/make_site.py" "${PROJECT_BINARY_DIR}" VERBATIM)
add_dependencies(site madang)
