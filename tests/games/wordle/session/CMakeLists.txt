madang_tests(USES wordle_session)
