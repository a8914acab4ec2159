#include "games/launcher/home/moving_dialog.hpp"

#include "engine/platform/clipboard.hpp"
#include "games/common/scene/sharing.hpp"
#include "games/launcher/data/transfer_dialog.hpp"

namespace madang::launcher {
namespace {

using Way = platform::Parcel::Way;

// No more than this could be compressed into a link.
constexpr std::size_t kLongestPacked = std::size_t{2} << 20U;

constexpr Phrase kShareMenu{"In the Share menu, choose Add to Home Screen",
                            "공유 메뉴에서 ‘홈 화면에 추가’를 골라요"};
constexpr Phrase kOpenThere{"Open Madang from the home screen", "홈 화면에서 마당을 열어요"};

void draw_step(Ui& ui, Rect& flow, int number, const std::string& text) {
    constexpr float kBadge = 26;
    const TextStyle style{.weight = Weight::Semibold};
    const float height = ui.canvas.paragraph_height(text, flow.w - kBadge - 12, style);
    Rect row = flow.cut_top(std::max(kBadge, height), 12);
    const auto spoken = ui.canvas.read_as(row, fmt::format("{}. {}", number, text));
    const Rect badge = row.cut_left(kBadge, 12).centered(kBadge, kBadge);
    ui.canvas.fill(badge, ui.theme.wash(ui.theme.accent), kBadge / 2);
    ui.canvas.text(
        badge, std::to_string(number),
        {.size = 14, .weight = Weight::Bold, .color = ui.theme.accent, .align = Align::Center});
    ui.canvas.paragraph(row.centered(row.w, height), text, style);
}

Body reason_and_steps(Phrase reason, std::vector<Phrase> steps = {}) {
    return [reason, steps = std::move(steps)](Ui& ui, Rect& flow) {
        paragraph(ui, flow, ui.tr(reason));
        for (int number = 0; const Phrase& step : steps) draw_step(ui, flow, ++number, ui.tr(step));
    };
}

}  // namespace

MovingDialog::MovingDialog(Context& context, platform::Home home) : Dialog(context), home_(home) {
    if (home == platform::Home::Browser) return;
    // A browser lets a page copy or leave only within a tap, so the parcel must be ready by then.
    export_.emplace(context.store, Secrets::Carried);
    gathering_ = context.jobs.in_steps([this] { return gather(); });
}

bool MovingDialog::gather() {
    const auto piece = export_ ? export_->next() : std::string();
    if (piece) json_ += *piece;
    if (!piece || json_.size() > kLongestPacked) {
        parcel_.way = Way::TooLarge;
    } else if (piece->empty()) {
        platform::pack_parcel(json_);
    } else {
        return true;
    }
    export_.reset();
    return false;
}

DialogContent MovingDialog::content() {
    if (home_ != platform::Home::Browser && !export_ && parcel_.way == Way::Packing) {
        parcel_ = platform::packed_parcel();
    }
    DialogContent shown = parcel_.way == Way::TooLarge         ? by_file()
                          : home_ == platform::Home::Messenger ? out_of_messenger()
                          : home_ == platform::Home::Safari    ? out_of_safari()
                                                               : to_home_screen();
    shown.title = tr(kKeepGames);
    return shown;
}

DialogContent MovingDialog::out_of_messenger() {
    if (has_left_) {
        return {
            .body = reason_and_steps(
                {"If your browser did not open:", "브라우저가 열리지 않았다면 이렇게 해 보세요."},
                {{"Copy the link, which holds your games", "내 기록이 담긴 링크를 복사해요"},
                 {"Paste it into your browser’s address bar", "브라우저 주소창에 붙여 넣어요"}}),
            .buttons = {{.id = "done", .label = tr({"Done", "완료"})},
                        copy_button({"Copy the link", "링크 복사"})}};
    }
    return {.body = reason_and_steps(
                {"Madang is open inside another app, which may erase your games. Go on in your "
                 "browser, and they come along.",
                 "지금은 다른 앱 안에서 열려 있어서 기록이 지워질 수 있어요. 브라우저로 옮기면 "
                 "지금까지의 기록도 함께 가져가요."}),
            .buttons = {not_now(),
                        {.id = "leave",
                         .label = tr({"Open in browser", "브라우저로 열기"}),
                         .primary = true,
                         .enabled = parcel_.way != Way::Packing,
                         .closes = false,
                         .on_press = [this] { leave(); }}}};
}

DialogContent MovingDialog::to_home_screen() {
    constexpr Phrase kReason{
        "When the phone runs short of space, its browser may erase your games. Madang keeps them "
        "better from the home screen.",
        "휴대폰 공간이 부족하면 브라우저가 기록을 지울 수 있어요. 마당을 홈 화면에 추가하면 더 "
        "안전해요."};
    if (platform::can_install()) {
        return {.body = reason_and_steps(kReason),
                .buttons = {not_now(),
                            {.id = "install",
                             .label = tr({"Add to home screen", "홈 화면에 추가"}),
                             .primary = true,
                             .on_press = platform::install}}};
    }
    return {.body = reason_and_steps(kReason, {{"In the browser’s menu, choose Add to Home screen",
                                                "브라우저 메뉴에서 ‘홈 화면에 추가’를 골라요"},
                                               kOpenThere}),
            .buttons = {{.id = "ok", .label = tr({"OK", "확인"}), .primary = true}}};
}

DialogContent MovingDialog::out_of_safari() {
    return {.body = reason_and_steps(
                {"After a week or so away, this browser may erase your games. On the home screen "
                 "they stay.",
                 "일주일쯤 들르지 않으면 브라우저가 기록을 지울 수 있어요. 홈 화면으로 옮기면 "
                 "그대로 남아요."},
                {{"Copy your games", "아래 버튼으로 기록을 복사해요"},
                 kShareMenu,
                 {"Open Madang there, and press Paste", "홈 화면에서 마당을 열고 붙여 넣어요"}}),
            .buttons = {not_now(), copy_button({"Copy my games", "기록 복사"})}};
}

DialogContent MovingDialog::by_file() {
    const Phrase open = home_ == platform::Home::Safari
                            ? kShareMenu
                            : Phrase{"In this app’s menu, choose Open in browser",
                                     "이 앱의 메뉴에서 ‘다른 브라우저로 열기’를 골라요"};
    return {.body = reason_and_steps(
                {"Your games may be erased here, and they are too many for a link. Move them as a "
                 "file.",
                 "여기서는 기록이 지워질 수 있어요. 링크에 담기에는 많으니 파일로 옮겨요."},
                {{"Export your games", "아래 버튼으로 기록을 내보내요"},
                 open,
                 {"There, import the file in Settings", "거기서 설정을 열고 파일을 가져와요"}}),
            .buttons = {not_now(),
                        {.id = "export",
                         .label = tr({"Export…", "내보내기…"}),
                         .primary = true,
                         .closes = false,
                         .on_press = [this] { export_and_report(context()); }}}};
}

DialogButton MovingDialog::not_now() const {
    return {.id = "later", .label = tr({"Not now", "나중에"})};
}

DialogButton MovingDialog::copy_button(Phrase label) {
    return {.id = "copy",
            .label = tr(label),
            .primary = true,
            .enabled = parcel_.way != Way::Packing,
            .closes = false,
            .on_press = [this] { copy(); }};
}

void MovingDialog::copy() {
    copy_text(context(), parcel_.link, {"Your games are copied", "기록을 복사했어요"});
}

void MovingDialog::leave() {
    has_left_ = true;
    if (parcel_.way == Way::InAddress) return platform::open_in_browser();
    set_clipboard_text(parcel_.link);
    when_copied(platform::open_in_browser);
}

}  // namespace madang::launcher
