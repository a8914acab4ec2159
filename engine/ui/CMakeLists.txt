madang_layer(USES engine_app engine_gfx)
