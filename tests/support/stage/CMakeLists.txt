madang_layer(UNITY USES support engine_game PRIVATE lib::sdl)
set_target_properties(support_stage PROPERTIES EXCLUDE_FROM_ALL ON)
