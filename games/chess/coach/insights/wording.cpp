#include "games/chess/coach/insights/wording.hpp"

#include <algorithm>

#include "games/chess/openings/names.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

Phrase motif_title(Motif motif) {
    switch (motif) {
    case Motif::BackRankMate: return {"The back rank", "백 랭크"};
    case Motif::HangingPiece: return {"Hanging pieces", "그냥 내준 기물"};
    case Motif::DoubleCheck: return {"Double checks", "더블 체크"};
    case Motif::DiscoveredAttack: return {"Discovered attacks", "디스커버드 어택"};
    case Motif::Fork: return {"Forks", "포크"};
    case Motif::Skewer: return {"Skewers", "스큐어"};
    case Motif::TrappedPiece: return {"Trapped pieces", "갇힌 기물"};
    case Motif::Pin: return {"Pins", "핀"};
    case Motif::CapturingDefender: return {"Removing the guard", "수비 기물 제거"};
    case Motif::Deflection: return {"Deflections", "수비 기물 끌어내기"};
    case Motif::Promotion: return {"Promotion", "승격"};
    case Motif::Material: return {"Counting exchanges", "교환 계산"};
    case Motif::IgnoredThreat: return {"Ignored threats", "못 본 위협"};
    case Motif::Stalemate: return {"Stalemate", "스테일메이트"};
    case Motif::Repetition: return {"Repetition", "국면 반복"};
    case Motif::PerpetualCheck: return {"Perpetual check", "무한 체크"};
    case Motif::MateThreat: return {"Threats of mate", "체크메이트 위협"};
    case Motif::UnsoundSacrifice: return {"Unsound sacrifices", "무리한 희생"};
    case Motif::Intermezzo: return {"In-between moves", "사잇수"};
    case Motif::PawnBreak: return {"Pawn breaks", "폰 브레이크"};
    case Motif::PassedPawn: return {"Passed pawns", "패스트 폰"};
    case Motif::KingShelter: return {"The king's shelter", "킹 앞의 폰"};
    case Motif::KingAttack: return {"Attacks on the king", "킹 공격"};
    case Motif::Castling: return {"Castling", "캐슬링"};
    case Motif::Trade: return {"Trades", "기물 교환"};
    case Motif::PawnStructure: return {"Doubled pawns", "더블 폰"};
    case Motif::Invasion: return {"Invasions", "진영 침투"};
    case Motif::Outpost: return {"Outposts", "아웃포스트"};
    case Motif::Tempo: return {"Moves that gain time", "템포를 얻는 수"};
    case Motif::KingActivity: return {"The endgame king", "엔드게임의 킹"};
    case Motif::OpenFile: return {"Open files", "열린 파일"};
    case Motif::Development: return {"Development", "기물 전개"};
    case Motif::Centre: return {"The centre", "중앙"};
    case Motif::Defence: return {"Defending", "수비"};
    case Motif::Activity: return {"Idle pieces", "노는 기물"};
    default: return {"Checkmates", "체크메이트"};
    }
}

}  // namespace

std::string habit_title(Habit habit, Language language) {
    if (habit == Habit{Motif::HangingPiece, true})
        return tr(language, {"Free pieces", "잡을 수 있던 기물"});
    return tr(language, motif_title(habit.motif));
}

std::string habit_detail(const HabitCost& cost, Language language) {
    const bool opponents =
        cost.habit.motif < Motif::Material && cost.habit.motif != Motif::HangingPiece;
    return tr(language,
              cost.habit.missed ? Phrase{"Missed in {} [game|games]", "{}판에서 놓침"}
              : opponents       ? Phrase{"Allowed in {} [game|games]", "{}판에서 허용"}
                                : Phrase{"Cost you in {} [game|games]", "{}판에서 손해"},
              with_commas(cost.games));
}

std::string phase_name(Phase phase, Language language) {
    constexpr ByPhase<Phrase> kNames{
        {{{"Opening", "오프닝"}, {"Middlegame", "미들게임"}, {"Endgame", "엔드게임"}}}};
    return tr(language, kNames[phase]);
}

std::string opening_title(const OpeningRecord& record, Language language) {
    const std::span<const Opening> openings = all_openings();
    const auto known = std::ranges::find(openings, record.name, [](const Opening& opening) {
        return opening.name.in(Language::English);
    });
    return color_name(record.side, language) + " · " +
           (known == openings.end() ? record.name : tr(language, known->name));
}

std::string why_no_habits(const Insights& insights, Language language) {
    if (insights.games.size() >= kFewestGames) {
        return tr(
            language,
            {"No kind of mistake comes up in {} games or more.",
             "{}판 이상에서 되풀이한 실수가 없습니다.", "{}판 이상에서 되풀이한 실수가 없어요."},
            kFewestGamesOfAHabit);
    }
    return tr(language,
              {"Too few games to speak of habits: {} of your own reviewed, and it takes {}.",
               "습관을 말하기에는 대국이 적습니다. {}판을 복기했고 {}판이 필요합니다.",
               "습관을 말하기에는 아직 대국이 적어요. 내 대국 {}판을 복기했고 {}판이 필요해요."},
              insights.games.size(), kFewestGames);
}

std::string describe(const std::optional<ClockEffect>& clock, Language language) {
    if (!clock) {
        return tr(language, {"Too few moves with clock times to say.",
                             "시간이 기록된 수가 적어 알 수 없습니다.",
                             "시간이 기록된 수가 적어 아직 알 수 없어요."});
    }
    return tr(
        language,
        {"{0:.1f}% of moves made in under {2} seconds are blunders, and {1:.1f}% of slower ones.",
         "{2}초 안에 둔 수의 {0:.1f}%, 더 생각한 수의 {1:.1f}%가 블런더입니다.",
         "{2}초 안에 둔 수의 {0:.1f}%, 더 생각한 수의 {1:.1f}%가 블런더예요."},
        clock->hurried, clock->calm, kHurried / 1s);
}

}  // namespace madang::chess
