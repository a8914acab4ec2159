#include "engine/app/audio.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <array>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "engine/app/platform.hpp"
#include "engine/core/assets.hpp"

namespace madang {
namespace {

using RealClock = std::chrono::steady_clock;

constexpr std::array kNames{"key",  "flip", "move", "capture", "check",
                            "call", "win",  "lose", "refuse"};
constexpr auto kCloseAfter = 4s;
constexpr int kRate = 44100;
constexpr int kBufferFrames = 512;

class Device {
public:
    Device()
        : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
          open_(started_ && Mix_OpenAudio(kRate, AUDIO_S16SYS, 2, kBufferFrames) == 0) {}
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() {
        for (Mix_Chunk* chunk : chunks_) Mix_FreeChunk(chunk);
        if (open_) Mix_CloseAudio();
        Mix_Quit();
        if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    void play(Sound sound) {
        if (!open_) return;
        const auto index = static_cast<std::size_t>(sound);
        if (chunks_[index] == nullptr) {
            const std::string path = asset_path(fmt::format("sounds/{}.wav", kNames[index]));
            chunks_[index] = Mix_LoadWAV(path.c_str());
        }
        if (chunks_[index] != nullptr) Mix_PlayChannel(-1, chunks_[index], 0);
    }

private:
    bool started_;
    bool open_;
    std::array<Mix_Chunk*, kNames.size()> chunks_{};
};

}  // namespace

class Audio::Player {
public:
    void add(Sound sound, Duration delay) {
        const std::scoped_lock lock(mutex_);
        due_.emplace(RealClock::now() + delay, sound);
        added_ = true;
        changed_.notify_one();
    }

private:
    /// Waits for the next sound that is due; empty after a long silence, or when stopped.
    std::optional<Sound> next(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (!stop.stop_requested()) {
            const auto now = RealClock::now();
            if (!due_.empty() && due_.begin()->first <= now) {
                return due_.extract(due_.begin()).mapped();
            }
            added_ = false;
            const auto until = due_.empty() ? now + kCloseAfter : due_.begin()->first;
            changed_.wait_until(lock, stop, until, [this] { return added_; });
            if (due_.empty()) break;
        }
        return std::nullopt;
    }

    bool wait_for_any(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop, [this] { return !due_.empty(); });
        return !stop.stop_requested();
    }

    void run(const std::stop_token& stop) {
        while (wait_for_any(stop)) {
            Device device;
            while (const auto sound = next(stop)) device.play(*sound);
        }
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::multimap<RealClock::time_point, Sound> due_;
    bool added_ = false;
    std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

Audio::Audio(const Settings& settings) : settings_(settings) {}

Audio::~Audio() = default;

void Audio::play(Sound sound, Duration delay) {
    if (!settings_.sound) return;
    if (!player_ && platform::may_have_audio()) player_ = std::make_unique<Player>();
    if (player_) player_->add(sound, settings_.reduce_motion ? 0ms : delay);
}

}  // namespace madang
