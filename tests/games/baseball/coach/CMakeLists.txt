madang_tests(USES baseball_coach)
