madang_tests(USES baseball_text)
