madang_layer(USES wordle_book wordle_rules)
