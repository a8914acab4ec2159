madang_tests(USES wordle_book wordle_coach rapidcheck)
