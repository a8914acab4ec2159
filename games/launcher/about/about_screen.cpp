#include "games/launcher/about/about_screen.hpp"

#include <filesystem>
#include <set>

#include "engine/core/unicode.hpp"
#include "engine/platform/assets.hpp"
#include "engine/platform/paths.hpp"
#include "engine/ui/dialog.hpp"
#include "engine/ui/header.hpp"
#include "games/common/scene/await_asset.hpp"
#include "games/launcher/version.hpp"

namespace madang::launcher {
namespace {

constexpr Phrase kAboutTitle{"About", "정보"};

void draw_masthead(Ui& ui, Rect& flow) {
    Rect row = flow.cut_top(80, 16);
    ui.canvas.sprite("icon", row.cut_left(80, 20));
    row = row.centered(row.w, 60);
    ui.canvas.text(row.cut_top(36), "Madang 마당", {.size = 28, .weight = Weight::Bold});
    ui.canvas.text(row, ui.tr({"Version {}", "버전 {}"}, version()), {.color = ui.theme.soft_ink});
}

struct Notice {
    std::string title;
    std::string text;
};

std::vector<Notice> read_notices() {
    std::set<std::string> names;
    std::error_code unreadable;
    for (const auto& file :
         std::filesystem::directory_iterator(path_from(asset_path("notices")), unreadable)) {
        names.insert(path_text(file.path().filename()));
    }
    if (unreadable) throw MissingAsset(asset_path("notices"));
    std::vector<Notice> notices;
    for (const std::string& name : names) {
        // A notice's first line is its title.
        const std::string text = read_asset("notices/" + name);
        const std::size_t end = std::min(text.find('\n'), text.size());
        notices.push_back({text.substr(0, end), std::string(trim(text.substr(end)))});
    }
    return notices;
}

void draw_credits(Ui& ui, Rect& flow, const std::vector<Notice>& notices) {
    draw_masthead(ui, flow);
    paragraph(ui, flow,
              ui.tr({"A madang is the yard where people play. This one has five thinking games, "
                     "with no account and no adverts. They work offline. It is free software under "
                     "the MIT licence.",
                     "마당은 사람들이 모여 노는 곳이에요. 계정도 광고도 없이, 인터넷이 끊겨도 다섯 "
                     "가지 두뇌 게임을 즐기세요. MIT 라이선스로 배포하는 자유 소프트웨어예요."}),
              {}, 20);
    heading(ui, flow, ui.tr({"Credits", "도움받은 곳"}));
    paragraph(
        ui, flow,
        ui.tr({"Wordle was invented by Josh Wardle; Madang is not connected with him or with The "
               "New York Times. The English words come from SCOWL, and the Korean from the "
               "National Institute of Korean Language and Unicode CLDR. The meanings are "
               "model-written. The chess review uses the measures that lichess publishes. The type "
               "is Inter, Nanum and Symbola. The libraries are named below.",
               "워들은 조시 워들이 만든 게임이에요. 마당은 원작자나 뉴욕 타임스와 관련이 없어요. "
               "영어 단어는 SCOWL에서, 한글 단어는 국립국어원과 Unicode CLDR에서 가져왔고, "
               "뜻풀이는 AI 모델이 썼어요. 체스 복기는 lichess가 공개한 기준을 따라요. 글꼴은 "
               "Inter, 나눔글꼴, Symbola예요. 사용한 라이브러리는 아래에 있어요."}),
        {.size = 14}, 20);
    heading(ui, flow, ui.tr({"Notices", "저작권 고지"}));
    const int columns = ui.layout.pick<int>({.wide = 2, .upright = 1});
    Rect row;
    for (int index = 0; const Notice& notice : notices) {
        if (index % columns == 0) row = flow.cut_top(ui.layout.control, 8);
        const auto show = [&context = ui.context, &notice] {
            show_dialog(
                context,
                {.title = notice.title, .width = 640, .body = [&notice](Ui& inner, Rect& text) {
                     paragraph(inner, text, notice.text, {.size = 13});
                 }});
        };
        button(ui, row.column(index % columns, columns, 8),
               {.id = "notice." + std::to_string(index), .label = notice.title, .on_press = show});
        ++index;
    }
}

class AboutScreen final : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] std::string title() const override { return tr(kAboutTitle); }

private:
    void draw(Ui& ui) override {
        const Rect area = draw_header(ui, {.title = title()}, [this] { close(); });
        const Rect inside =
            card(ui, area.centered(std::min(area.w, 720.F), area.h), ui.layout.padding);
        scroll_.draw(ui, "credits", inside,
                     [this](Ui& pass, Rect& flow) { draw_credits(pass, flow, notices_); });
    }
    bool on_key(const KeyPress& press) override { return scroll_.handle(press); }

    std::vector<Notice> notices_ = read_notices();
    ScrollView scroll_;
};

}  // namespace

void open_about(Context& context) {
    Opened screen = await_asset(context, "notices", kAboutTitle, [&context]() -> Opened {
        return std::make_unique<AboutScreen>(context);
    });
    if (screen) context.scenes.push(*std::move(screen));
}

}  // namespace madang::launcher
