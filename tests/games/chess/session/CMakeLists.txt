madang_tests(USES chess_session)
