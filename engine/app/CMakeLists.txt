madang_layer(UNITY USES engine_core engine_gfx engine_store
    PRIVATE PkgConfig::sdl PkgConfig::sdl_image ${CMAKE_DL_LIBS})
target_include_directories(engine_app SYSTEM PRIVATE ${sdl_mixer_INCLUDE_DIRS})
