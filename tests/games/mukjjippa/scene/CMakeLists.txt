madang_tests(USES mukjjippa support_stage)
