madang_layer(UNITY PRIVATE engine_core engine_platform lib::sdl embind)
# Emscripten's paths and streams are POSIX's.
target_sources(engine_platform_web PRIVATE ../linux/places.cpp ../linux/streams.cpp)
