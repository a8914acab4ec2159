madang_layer(USES engine_cli wordle_text PRIVATE wordle_coach nlohmann_json::nlohmann_json)
