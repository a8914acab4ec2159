madang_tests(USES launcher support_stage)
