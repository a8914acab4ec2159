madang_tests(USES engine_cli)
