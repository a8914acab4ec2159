madang_layer(USES engine_cli wordle_text)
