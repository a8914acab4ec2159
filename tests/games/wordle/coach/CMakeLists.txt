madang_tests(USES wordle_coach rapidcheck)
