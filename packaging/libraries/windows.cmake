# Direct3D 9 and 11 and the software renderer draw; WASAPI and DirectSound play.
add_sdl(OPENGL OPENGLES XINPUT OFFSCREEN DISKAUDIO)
set(sdl_needs gdi32 imm32 ole32 oleaut32 shell32 setupapi uuid version winmm)

# windres passes definitions through a shell, which takes FreeType's <modules.h> for redirections.
enable_language(RC)
string(REPLACE "<DEFINES>" "" CMAKE_RC_COMPILE_OBJECT "${CMAKE_RC_COMPILE_OBJECT}")

# Windows has no iconv. win-iconv makes one of its code pages; Debian 12 has it only inside GLib's
# sources, without its header.
file(GLOB win_iconv "${SOURCES}/glib2.0-[0-9]*/glib/win_iconv.c")
add_library(iconv ${win_iconv})
file(CONFIGURE OUTPUT iconv.h CONTENT [[
#pragma once
#include <stddef.h>
extern "C" {
typedef void* iconv_t;
iconv_t iconv_open(const char* to, const char* from);
size_t iconv(iconv_t handle, char** in, size_t* in_left, char** out, size_t* out_left);
int iconv_close(iconv_t handle);
}
]])
install(FILES $<TARGET_FILE:iconv> DESTINATION lib COMPONENT madang)
install_headers("${PROJECT_BINARY_DIR}/iconv.h")
