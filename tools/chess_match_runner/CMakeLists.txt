madang_tool(USES chess_notation engine_core)
