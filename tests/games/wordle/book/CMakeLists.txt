madang_tests(USES wordle_book)
