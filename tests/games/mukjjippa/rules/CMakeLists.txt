madang_tests(USES mukjjippa_rules)
