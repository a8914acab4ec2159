madang_tests(USES baseball support_stage)
