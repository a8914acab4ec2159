# The same flags as in engine/platform/web/platform.cmake: every object of a program must agree.
add_compile_options(-pthread -fwasm-exceptions -msimd128 -sSUPPORT_LONGJMP=wasm)

# As in Emscripten's own port, SDL is not configured: it ships SDL_config_emscripten.h.
set(sdl_sources "")
foreach(folder . atomic audio audio/emscripten audio/dummy audio/disk cpuinfo events file haptic
        joystick joystick/emscripten power power/emscripten render render/opengles2
        render/software sensor sensor/dummy stdlib thread thread/pthread timer timer/unix video
        video/emscripten video/yuv2rgb loadso/dlopen filesystem/emscripten locale
        locale/emscripten misc misc/emscripten)
    file(GLOB found "${libsdl2}/src/${folder}/*.c")
    list(APPEND sdl_sources ${found})
endforeach()
add_library(SDL2-static ${sdl_sources})
target_include_directories(SDL2-static PUBLIC "${libsdl2}/include")
target_compile_options(SDL2-static PRIVATE -fwrapv-pointer)
file(GLOB sdl_headers "${libsdl2}/include/*.h")
