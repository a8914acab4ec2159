madang_tests(USES engine_store)
