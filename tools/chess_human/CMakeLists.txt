madang_tool(USES chess_ai chess_notation engine_core)
