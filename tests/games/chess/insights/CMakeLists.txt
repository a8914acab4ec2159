madang_tests(RUNS_PROGRAM USES chess_insights)
