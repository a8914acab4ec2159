madang_tests(USES wordle support_stage)
