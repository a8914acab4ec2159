madang_tool(USES chess_ai engine_core)
