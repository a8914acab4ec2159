madang_tests(USES launcher support_stage RUNS_PROGRAM)
