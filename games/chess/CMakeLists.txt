madang_layer(USES chess_cli chess_scene_play)
