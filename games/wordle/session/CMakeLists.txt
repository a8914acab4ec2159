madang_layer(USES engine_store wordle_book)
