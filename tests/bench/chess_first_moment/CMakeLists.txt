madang_tool(USES chess_coach_review)
