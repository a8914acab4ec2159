madang_tests(USES wordle_text)
