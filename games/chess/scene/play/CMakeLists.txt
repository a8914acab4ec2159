madang_layer(UNITY USES chess_review chess_match chess_outside chess_scene_analysis chess_scene_board chess_scene_files
    engine_game PRIVATE chess_scene_editor)
