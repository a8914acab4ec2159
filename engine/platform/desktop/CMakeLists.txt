# The answers that Linux and Windows share.
madang_layer(UNITY PRIVATE engine_platform lib::sdl)
