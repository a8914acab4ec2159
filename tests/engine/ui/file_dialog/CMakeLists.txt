madang_tests(USES support_stage)
