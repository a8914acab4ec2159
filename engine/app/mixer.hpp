// An open audio device with its sounds. SDL2_mixer is loaded here, not linked: its music codecs are
// some thirty more libraries, which every launch and every console command would pay for.
#pragma once

#include <memory>
#include <string>

namespace madang {

class Mixer {
public:
    // Without the library or a device, it plays nothing.
    Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    // assets/sounds/NAME.wav.
    void play(const std::string& name);

private:
    class Device;

    std::unique_ptr<Device> device_;
};

}  // namespace madang
