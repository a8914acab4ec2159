#include "games/mukjjippa/scene/rival.hpp"

#include "engine/ui/widgets.hpp"

namespace madang::mukjjippa {
namespace {

enum class Moment : std::uint8_t { Greets, Ties, Attacks, Defends, Wins, Loses };

constexpr std::array<std::string_view, 6> kMoods{"calm", "calm", "keen", "worried", "glad", "sad"};

// By Level, and then by Moment.
constexpr std::array<std::array<Phrase, 6>, kLevels.size()> kLines{{
    {{{"I just go with my mood!", "난 그냥 기분대로 낼래!"},
      {"Ooh, snap!", "우와, 통했다!"},
      {"Oh, is it my go?", "어, 내 차례야?"},
      {"Wait, wait, wait!", "잠깐, 잠깐만!"},
      {"I won? Hooray!", "내가 이겼어? 야호!"},
      {"Aw. One more!", "힝, 한 판만 더!"}}},
    {{{"Everyone has a tell.", "버릇은 누구나 있거든."},
      {"Don't copy me.", "따라 하지 마."},
      {"I saw that twitch.", "방금 손 움찔했지?"},
      {"Hm. Noted.", "흠, 적어 둬야지."},
      {"Just as I thought.", "역시 그럴 줄 알았어."},
      {"That wasn't in my notes!", "그건 내 수첩에 없는데!"}}},
    {{{"Your mind is an open book.", "네 마음이 훤히 보이는구나."},
      {"Great minds, eh?", "허허, 마음이 통했구나."},
      {"I know what comes next.", "다음 수가 보이는구나."},
      {"The mist is thickening…", "어허, 안개가 끼는구나…"},
      {"Ho ho! It was foretold.", "허허허, 다 정해진 일이니라."},
      {"I did not see that coming!", "아이고, 그건 못 읽었구나!"}}},
}};

Moment moment_of(const Table& table) {
    if (table.match_winner)
        return table.match_winner == Side::Computer ? Moment::Wins : Moment::Loses;
    if (table.phase == Phase::Opening) return table.last_turn ? Moment::Ties : Moment::Greets;
    return table.phase == Phase::ComputerAttacks ? Moment::Attacks : Moment::Defends;
}

}  // namespace

void draw_rival(Ui& ui, Rect area, Level level, const Table& table) {
    const auto moment = static_cast<size_t>(moment_of(table));
    const std::string line = ui.tr(kLines.at(static_cast<size_t>(level)).at(moment));
    const bool beside = area.h < 112 && area.w >= 160;
    const TextStyle style{
        .size = area.w < 170 || beside ? 13.F : 15.F, .align = Align::Center, .fit = Fit::Elide};
    // Two lines' room is kept, so that the face stays where it is.
    const float words = beside ? area.h : 2 * style.line_height() + 12;
    const float side = beside ? 56 : std::floor(std::min({area.h - words - 8, area.w, 112.F}));
    Rect block = beside ? area : area.centered(area.w, side + 8 + words);
    const Rect face =
        (beside ? block.cut_right(side, 10) : block.cut_top(side, 8)).centered(side, side);
    {
        const float pop = table.slip == Slip::None ? ease::pop(ui.progress(table.change)) : 1;
        const auto scaled = ui.canvas.scaled(face.center(), {pop, pop});
        ui.canvas.sprite(fmt::format("mukjjippa/faces/{}_{}", level_id(level), kMoods.at(moment)),
                         face);
    }
    const float width = std::min(block.w - 16, ui.canvas.text_width(line, style) + 4);
    const float height = std::min(words - 11, ui.canvas.paragraph_height(line, width, style));
    const Rect bubble = (beside ? block.cut_right(width + 16) : block.cut_top(height + 12))
                            .centered(width + 16, height + 12);
    speech_bubble(ui, bubble, ui.theme.sunken, beside ? Vec2{1, 0} : Vec2{0, -1});
    ui.canvas.paragraph(bubble.inset(8, 6), line, style);
}

}  // namespace madang::mukjjippa
