madang_tests(USES engine_challenge)
