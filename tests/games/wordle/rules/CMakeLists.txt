madang_tests(USES wordle_rules rapidcheck)
