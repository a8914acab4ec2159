madang_tests(USES mukjjippa_session)
