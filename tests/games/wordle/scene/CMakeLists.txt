madang_tests(USES wordle support_stage lib::sdl)
