#include "engine/app/narrator.hpp"

#include <algorithm>
#include <utility>

#include "engine/app/speaker.hpp"

namespace madang {
namespace {

using platform::OutlineItem;
using platform::Role;
using Verb = platform::OutlineRequest::Verb;

const OutlineItem* item_named(const platform::Outline& outline, const std::string& id) {
    const auto found = std::ranges::find(outline.items, id, &OutlineItem::id);
    return found == outline.items.end() ? nullptr : &*found;
}

Phrase role_words(const OutlineItem& item) {
    switch (item.role) {
    case Role::Button: return {"button", "버튼"};
    case Role::Choice:
        return item.on ? Phrase{"selected", "선택됨"} : Phrase{"option", "선택 항목"};
    case Role::Switch:
        return item.on ? Phrase{"switch, on", "스위치, 켜짐"}
                       : Phrase{"switch, off", "스위치, 꺼짐"};
    case Role::Field: return {"text field", "입력 칸"};
    default: return {"", ""};
    }
}

}  // namespace

std::string describe(const OutlineItem& item, Language language) {
    std::string text = item.name;
    for (const std::string& part :
         {tr(language, role_words(item)), item.value,
          item.enabled ? "" : tr(language, {"unavailable", "사용 불가"})}) {
        if (!part.empty()) text += ", " + part;
    }
    return text;
}

Narrator::Narrator(Context& context) : context_(context) {}

Narrator::~Narrator() = default;

bool Narrator::wants_outline() const {
    return speaker_ || platform::reads_outlines();
}

void Narrator::update() {
    if (platform::reads_outlines()) return;
    if (speaker_ && speaker_->failed()) {
        context_.settings.speak = false;
        context_.toast(
            context_.tr({"This computer has no voice. Install {}, then turn Speak on again.",
                         "음성을 찾을 수 없어요. {} 설치 후 읽어 주기를 다시 켜 주세요."},
                        platform::voice_package()));
    }
    if (!context_.settings.speak) return speaker_.reset();
    if (speaker_) return;
    speaker_ = std::make_unique<Speaker>(open_voice);
    outline_ = {};
    say(
        context_.tr({"Speak is on. Control with Down or Up reads the screen, and Control Enter "
                     "presses what was read. F2 stops.",
                     "읽어 주기를 켰어요. 컨트롤과 위아래 화살표로 화면을 읽고, 컨트롤 엔터로 "
                     "방금 읽은 것을 눌러요. F2를 누르면 꺼져요."}));
}

void Narrator::say(std::string text) {
    if (speaker_ && !text.empty()) speaker_->say(std::move(text), context_.language());
}

void Narrator::tell(platform::Outline outline) {
    if (outline == outline_) return;
    speaker_ ? speak_of(outline) : platform::show_outline(outline);
    outline_ = std::move(outline);
}

void Narrator::speak_of(const platform::Outline& next) {
    const bool new_screen = next.screen != outline_.screen;
    for (const OutlineItem& item : next.items) {
        const bool is_read =
            item.role == Role::Title || (next.is_dialog && item.role == Role::Text);
        if (new_screen && is_read) say(item.name);
    }
    if (new_screen) cursor_.clear();
    const bool moved = new_screen || next.focus != outline_.focus;
    const bool unread = moved && !next.focus.empty() && next.focus != cursor_;
    if (unread) cursor_ = next.focus;
    const OutlineItem* before = item_named(outline_, cursor_);
    const OutlineItem* now = item_named(next, cursor_);
    if (now != nullptr && (unread || (before != nullptr && before->on != now->on))) {
        say(describe(*now, context_.language()));
    }
}

void Narrator::pass_on_announcements() {
    for (std::string& text : std::exchange(context_.announcements, {})) {
        platform::announce(text);
        say(std::move(text));
    }
}

bool Narrator::handle(const KeyPress& press) {
    if (press.key == Key::F2 && !press.repeat) context_.settings.speak = !context_.settings.speak;
    if (!speaker_) return false;
    speaker_->hush();
    if (press.typed() != 0) say(std::string(1, press.typed()));
    if (!press.modifiers.ctrl) return false;
    if (press.key == Key::Enter) {
        requests_.push_back({press.modifiers.shift ? Verb::PressSecondary : Verb::Press, cursor_});
    } else if (press.key == Key::Down || press.key == Key::Up) {
        move_cursor(press.key == Key::Down ? 1 : -1);
    } else {
        return false;
    }
    return true;
}

void Narrator::move_cursor(int step) {
    const std::vector<OutlineItem>& items = outline_.items;
    if (items.empty()) return;
    const OutlineItem* current = item_named(outline_, cursor_);
    const auto place = current == nullptr ? 0 : current - items.data() + step;
    const OutlineItem& next = items[(place + std::ssize(items)) % items.size()];
    cursor_ = next.id;
    requests_.push_back({Verb::Focus, cursor_});
    say(describe(next, context_.language()));
}

std::vector<platform::OutlineRequest> Narrator::take_requests() {
    return platform::reads_outlines() ? platform::take_outline_requests()
                                      : std::exchange(requests_, {});
}

}  // namespace madang
