#pragma once

#include <cstdint>
#include <string_view>

namespace madang {

// A person's settings go with their games. A device's neither leave it nor enter it.
enum class Owner : std::uint8_t { Device, Person };

// Declared once, as a global constant beside the code that it steers:
//
//     inline const Setting kStrictSetting{"wordle.strict", Owner::Person};
//
// A draft or a cache is no setting: it goes in the store's scratch.
class Setting {
public:
    Setting(const char* key, Owner owner) noexcept
        : key_(key), owner_(owner), next_(last_declared) {
        last_declared = this;
    }
    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;

    [[nodiscard]] const char* key() const { return key_; }

    // False also for a key that nobody has declared.
    [[nodiscard]] static bool travels(std::string_view key) {
        for (const Setting* each = last_declared; each != nullptr; each = each->next_) {
            if (each->key_ == key) return each->owner_ == Owner::Person;
        }
        return false;
    }

private:
    static inline const Setting* last_declared = nullptr;

    const char* key_;
    Owner owner_;
    const Setting* next_;
};

}  // namespace madang
