madang_layer(USES wordle_rules)
