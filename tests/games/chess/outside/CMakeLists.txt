madang_tests(USES chess_outside)
