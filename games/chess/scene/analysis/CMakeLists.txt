madang_layer(UNITY USES chess_review chess_scene_board engine_game engine_store
    PRIVATE chess_match chess_scene_files)
