madang_layer(UNITY USES engine_cli chess_match chess_review PRIVATE chess_ai chess_text lib::json)
