madang_layer(USES wordle_cli wordle_scene)
