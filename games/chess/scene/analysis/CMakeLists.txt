madang_layer(UNITY USES chess_review chess_scene_board chess_scene_files engine_game engine_store
    PRIVATE chess_match)
