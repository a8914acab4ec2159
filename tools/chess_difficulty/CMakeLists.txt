madang_tool(USES chess_school)
