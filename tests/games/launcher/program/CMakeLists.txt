madang_tests(RUNS_PROGRAM)
