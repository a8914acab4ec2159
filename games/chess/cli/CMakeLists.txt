madang_layer(UNITY USES engine_cli chess_insights chess_match PRIVATE chess_school chess_session lib::json)
