madang_layer(UNITY USES engine_cli wordle_coach wordle_text PRIVATE lib::json)
