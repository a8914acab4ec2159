madang_tests(USES calculator support_stage)
