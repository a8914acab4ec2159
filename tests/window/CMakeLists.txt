madang_tests(RUNS_PROGRAM USES launcher calculator chess support_stage lib::sdl_image)
