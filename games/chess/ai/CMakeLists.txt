madang_layer(USES chess_rules engine_core PRIVATE chess_notation)
