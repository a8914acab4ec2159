// Cheap questions about the machine, asked before SDL is made to find out the slow or noisy way.
#pragma once

namespace madang::platform {

bool has_display();
/// Without one, OpenGL is emulated, which is slower and larger than SDL's software renderer.
bool has_gpu();
/// Without a sound card or server, ALSA would fill standard error with complaints.
bool may_have_audio();
/// SDL2_mixer's file name.
const char* mixer_library();

}  // namespace madang::platform
