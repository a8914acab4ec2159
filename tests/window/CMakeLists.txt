madang_tests(RUNS_PROGRAM USES chess support_stage)
