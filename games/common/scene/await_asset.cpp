#include "games/common/scene/await_asset.hpp"

#include <algorithm>

#include "engine/ui/dialog.hpp"
#include "engine/ui/header.hpp"

namespace madang {
namespace {

constexpr Phrase kStillLoading{"Loading… Only a first visit needs a connection.",
                               "불러오는 중… 처음 한 번만 인터넷 연결이 필요해요."};

// To ask for one is to fetch it, so all are asked for.
bool have_arrived(const std::vector<std::string>& assets) {
    return std::ranges::count_if(assets, platform::asset_has_arrived) == std::ssize(assets);
}

class WaitingScreen final : public Screen {
public:
    WaitingScreen(Context& context, std::vector<std::string> assets, Phrase title,
                  std::function<Opened()> open)
        : Screen(context), assets_(std::move(assets)), title_(title), open_(std::move(open)) {}

private:
    void draw(Ui& ui) override {
        const Rect area = draw_header(ui, {.title = tr(title_)}, [this] { close(); });
        empty_note(ui, area, tr(kStillLoading));
    }

    void on_drop(const std::string& path) override { dropped_ = path; }

    void on_update() override {
        if (!open_ || !have_arrived(assets_)) return;
        Opened scene = std::exchange(open_, {})();
        if (scene && dropped_) (*scene)->handle(Drop{*dropped_});
        if (scene) return context().scenes.replace(*this, *std::move(scene));
        close();
        show_message(context(), tr(title_), scene.error());
    }

    std::vector<std::string> assets_;
    std::optional<std::string> dropped_;
    Phrase title_;
    std::function<Opened()> open_;
};

class WaitingDialog final : public Dialog {
public:
    WaitingDialog(Context& context, Action act) : Dialog(context), act_(std::move(act)) {}

private:
    DialogContent content() override {
        return {.title = tr({"One moment", "잠깐만요"}),
                .text = tr(kStillLoading),
                .buttons = {{.id = "cancel", .label = tr({"Cancel", "취소"})}}};
    }

    void on_update() override {
        if (!act_ || !platform::asset_has_arrived(kLaterCode)) return;
        close();
        std::exchange(act_, {})();
    }

    Action act_;
};

}  // namespace

Opened await_assets(Context& context, std::vector<std::string> assets, Phrase title,
                    std::function<Opened()> open) {
    if (have_arrived(assets)) return open();
    return std::make_unique<WaitingScreen>(context, std::move(assets), title, std::move(open));
}

void when_code_arrives(Context& context, Action act) {
    if (platform::asset_has_arrived(kLaterCode)) return act();
    context.scenes.open<WaitingDialog>(context, std::move(act));
}

}  // namespace madang
