madang_tests(USES mukjjippa_text)
