madang_tool(USES chess_motifs chess_notation engine_core)
