madang_tests(USES engine_session)
