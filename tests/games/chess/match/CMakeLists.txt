madang_tests(USES chess_match)
