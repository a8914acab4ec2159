madang_tests(USES chess_school)
