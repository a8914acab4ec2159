madang_tests(USES launcher support_relay support_stage)
target_sources(monkey_tests PRIVATE ../games/chess/library/stand_in.cpp)
