madang_layer(UNITY USES chess_rules engine_core PRIVATE chess_notation)
