#include "tests/monkey/monkey.hpp"

#include <array>

#include "engine/app/app.hpp"

namespace madang::testing {
namespace {

constexpr std::array kTyped{"crane\n", "spill\n", "tours\n", "zzzzz\n", "ab\b",   "123\n", "4567\n",
                            "980\n",   "112\n",   "e4\n",    "e5\n",    "Nf3\n",  "nc6\n", "d4\n",
                            "d5\n",    "exd5\n",  "O-O\n",   "Qh5\n",   "g1f3\n", "Bc4\n", "a5\n",
                            "h4\n",    "r",       "s",       "p",       "1",      "2",     "3",
                            "7",       "0",       "1,2:3\n", "-4.5",    "묵찌빠", " "};
constexpr std::array kPasted{
    "", "//;\\n1;2;3", "1\r\n2\r\n99999999999999999999999999999999999999999",
    "\xFF\xFE broken \xC3", "🟩 ♞ \xE2\x80\x8B한글\t{}[a|b]%s", "4k3/P6P/8/8/8/8/p6p/4K3 w - - 0 1",
    "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "8/8/8/8 w", "https://lichess.org/game0000",
    "https://lichess.org/study/study001",
    // Challenges: a word, a code, a puzzle, a game by message, a reply, and one cut short.
    "madang1-00gr6v5gx3pfpjjy8e9hmjq1rmyzrshm4yn", "madang1-00e6tk5h5mkeve3yv1szhna2pr638gk2",
    "madang1-01b5kfjg50h56e3vgs3z2he8zpqk0pvemh6j9zgb1wm9kqk2r0dtdms5espn3hg9wwfec233mb8s5h0",
    "madang1-00g010jkgc9d3n3c45b0fdch3k8f77cq47q",
    "madang1-00jjk8b1kvqx3m4f4jjcw3gh14cwbvtvcvxqm0g", "madang1-00g010jkgc9d3n3c45b0f",
    "1. e4 e5 2. Bc4 (2. Nf3 {a comment} Nc6 (2... d6)) Nc6 3. Qh5 Nf6?? 4. Qxf7# 1-0",
    "[White \"A\"]\n1. d4 d5 *\n\n[White \"B\"]\n1. e4 e4 *\n\n[White \"C\"]\n1. f3 e5 2. g4 *\n"};
constexpr std::array kKeys{Key::Enter, Key::Enter,  Key::Space,    Key::Tab,      Key::Tab,
                           Key::Tab,   Key::Left,   Key::Right,    Key::Up,       Key::Down,
                           Key::Home,  Key::End,    Key::PageUp,   Key::PageDown, Key::Delete,
                           Key::F1,    Key::Escape, Key::Backspace};
constexpr std::string_view kShortcuts = "acdegnzzhhxv";

}  // namespace

Monkey::Monkey(Stage& stage, std::uint64_t seed) : stage_(stage), random_(seed) {}

void Monkey::act() {
    // In a file dialog it could save over anything; that has tests of its own.
    if (stage_.has("home") && stage_.has("files")) return stage_.press(Key::Escape);
    const int roll = random_.below(100);
    if (roll < 32) return click_control();
    if (roll < 46) return click_anywhere();
    if (roll < 64) return press_key();
    if (roll < 82) return stage_.type(random_.pick(kTyped));
    if (roll < 85) return stage_.ctrl(random_.pick(kShortcuts));
    if (roll < 87) return paste_or_drop();
    if (roll < 88) return resize();
    if (roll < 90) return stage_.wheel(random_point(), random_.below(7) - 3);
    wait();
}

Vec2 Monkey::random_point() {
    const float scale = stage_.app().window().pixels_per_point();
    const DrawList& picture = stage_.app().picture();
    return Vec2{static_cast<float>(random_.below(picture.width)),
                static_cast<float>(random_.below(picture.height))} *
           (1 / scale);
}

void Monkey::click_control() {
    const auto controls = stage_.controls().all();
    if (controls.empty()) return;
    const PlacedControl control = random_.pick(controls);
    // Leaving is rarer than staying, so that games get played deep.
    if (control.id == "back" && random_.below(4) > 0) return;
    const Vec2 within{control.rect.w * static_cast<float>(random_.unit()),
                      control.rect.h * static_cast<float>(random_.unit())};
    stage_.click_at(control.rect.origin() + within,
                    random_.below(10) == 0 ? MouseButton::Right : MouseButton::Left);
}

void Monkey::click_anywhere() {
    const auto button = random_.pick(
        std::array{MouseButton::Left, MouseButton::Left, MouseButton::Left, MouseButton::Right});
    const Vec2 from = random_point();
    const Vec2 to = random_point();
    switch (random_.below(6)) {
    case 0: return stage_.mouse_down(from, button);
    case 1: return stage_.mouse_up(from, button);
    case 2: return stage_.drag(from, to, button);
    case 3: return stage_.drag(from, from + Vec2{0, -120}, button);
    default: return stage_.click_at(from, button);
    }
}

void Monkey::press_key() {
    const Key key = random_.pick(kKeys);
    stage_.press(key, {.ctrl = random_.below(10) == 0, .shift = random_.below(6) == 0});
}

void Monkey::paste_or_drop() {
    const std::string text = random_.pick(kPasted);
    if (random_.below(3) > 0) return stage_.paste(text);
    // A new name each time, since a job may still be reading the last file.
    const std::string name = std::to_string(random_.next());
    stage_.drop_file(folder_.write(name + random_.pick(std::array{".pgn", ".txt"}), text));
}

void Monkey::resize() {
    const WindowSize any{kSmallestWindow.width + random_.below(1000),
                         kSmallestWindow.height + random_.below(600)};
    stage_.resize(random_.pick(std::array{kSmallestWindow, kDesignWindow, any, any}));
}

void Monkey::wait() {
    stage_.advance(random_.pick(std::array<Duration, 6>{16ms, 100ms, 400ms, 3s, 3s, 2min}));
    if (random_.below(200) == 0) stage_.advance(24h);
    if (random_.below(6) == 0) stage_.app().present();
}

}  // namespace madang::testing
