#include "engine/app/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <map>

#include "engine/core/assets.hpp"
#include "engine/platform/devices.hpp"

namespace madang {
namespace {

constexpr int kRate = 44100;
constexpr int kChannels = 2;
constexpr int kBufferFrames = 512;

// Never unloaded: some of its codecs' libraries do not survive that.
void* library() {
    static void* const kHandle = SDL_LoadObject(platform::mixer_library());
    return kHandle;
}

template <class Function>
Function* load(const char* name) {
    return reinterpret_cast<Function*>(SDL_LoadFunction(library(), name));
}

}  // namespace

class Mixer::Device {
public:
    Device() : open_(open_audio_(kRate, AUDIO_S16SYS, kChannels, kBufferFrames) == 0) {}
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() {
        for (const auto& [name, chunk] : chunks_) free_chunk_(chunk);
        if (open_) close_audio_();
        quit_();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    void play(const std::string& name) {
        if (!open_) return;
        Mix_Chunk*& chunk = chunks_[name];
        if (chunk == nullptr) {
            chunk =
                load_wav_(SDL_RWFromFile(asset_path("sounds/" + name + ".wav").c_str(), "rb"), 1);
        }
        if (chunk != nullptr) play_channel_(-1, chunk, 0, -1);
    }

private:
    decltype(&Mix_OpenAudio) open_audio_ = load<decltype(Mix_OpenAudio)>("Mix_OpenAudio");
    decltype(&Mix_CloseAudio) close_audio_ = load<decltype(Mix_CloseAudio)>("Mix_CloseAudio");
    decltype(&Mix_Quit) quit_ = load<decltype(Mix_Quit)>("Mix_Quit");
    decltype(&Mix_LoadWAV_RW) load_wav_ = load<decltype(Mix_LoadWAV_RW)>("Mix_LoadWAV_RW");
    decltype(&Mix_FreeChunk) free_chunk_ = load<decltype(Mix_FreeChunk)>("Mix_FreeChunk");
    decltype(&Mix_PlayChannelTimed) play_channel_ =
        load<decltype(Mix_PlayChannelTimed)>("Mix_PlayChannelTimed");
    bool open_;
    std::map<std::string, Mix_Chunk*> chunks_;
};

Mixer::Mixer() {
    // Started apart from video, which a failure here would otherwise take down.
    if (library() != nullptr && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        device_ = std::make_unique<Device>();
    }
}

Mixer::~Mixer() = default;

void Mixer::play(const std::string& name) {
    if (device_) device_->play(name);
}

}  // namespace madang
