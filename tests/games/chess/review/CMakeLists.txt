madang_tests(USES chess_review RUNS_PROGRAM)
