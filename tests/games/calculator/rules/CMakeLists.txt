madang_tests(USES calculator_text PkgConfig::gmp)
