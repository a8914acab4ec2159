# SDL links nothing but glibc, and loads what it finds of the rest when it runs.
add_sdl(OSS JACK ESD ARTS NAS SNDIO LIBSAMPLERATE KMSDRM RPI VIVANTE WAYLAND_QT_TOUCH RPATH CCACHE)
set(sdl_needs m dl pthread)
# GNU C defines these words, and would replace them in the path of FreeType's list of modules.
add_compile_options(-Ulinux -Uunix)

# SDL's build silently drops a feature whose headers are missing, or links it outright.
file(READ "${PROJECT_BINARY_DIR}/sdl/SDL_config.h.intermediate" sdl_config)
foreach(feature
        SDL_VIDEO_DRIVER_X11_DYNAMIC SDL_VIDEO_DRIVER_X11_DYNAMIC_XEXT
        SDL_VIDEO_DRIVER_X11_DYNAMIC_XCURSOR SDL_VIDEO_DRIVER_X11_DYNAMIC_XFIXES
        SDL_VIDEO_DRIVER_X11_DYNAMIC_XINPUT2 SDL_VIDEO_DRIVER_X11_DYNAMIC_XRANDR
        SDL_VIDEO_DRIVER_X11_DYNAMIC_XSS
        SDL_VIDEO_DRIVER_WAYLAND_DYNAMIC SDL_VIDEO_DRIVER_WAYLAND_DYNAMIC_LIBDECOR
        SDL_VIDEO_OPENGL_GLX SDL_VIDEO_OPENGL_EGL SDL_VIDEO_RENDER_OGL SDL_VIDEO_RENDER_OGL_ES2
        SDL_AUDIO_DRIVER_ALSA_DYNAMIC SDL_AUDIO_DRIVER_PULSEAUDIO_DYNAMIC
        SDL_AUDIO_DRIVER_PIPEWIRE_DYNAMIC HAVE_DBUS_DBUS_H HAVE_IBUS_IBUS_H HAVE_FCITX)
    if(NOT sdl_config MATCHES "\n#define ${feature} ")
        message(SEND_ERROR "SDL would lack ${feature}: see sdl_packages in packaging/linux/run.bash")
    endif()
endforeach()
