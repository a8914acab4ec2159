madang_layer(USES chess_rules engine_core PRIVATE chess_notation)

# clang takes libstdc++ 12's own stable_sort to task for a deprecated call.
set_source_files_properties(search/deepening.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
