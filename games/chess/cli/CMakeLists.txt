madang_layer(USES engine_cli chess_match PRIVATE chess_ai chess_review chess_text nlohmann_json::nlohmann_json)
