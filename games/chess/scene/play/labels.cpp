#include "games/chess/scene/play/labels.hpp"

#include "games/chess/opponents/characters.hpp"
#include "games/chess/session/challenge/letter.hpp"
#include "games/chess/session/form.hpp"
#include "games/chess/session/rated.hpp"
#include "games/chess/text/spoken.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/challenge/wording.hpp"
#include "games/common/live/round.hpp"

namespace madang::chess {
namespace {

constexpr const char* kDot = " · ";

Phrase outcome_phrase(const GameSummary& game) {
    constexpr Phrase kDrawn{"drawn in {} [move|moves]", "{}수 만에 무승부"};
    switch (game.outcome) {
    case madang::Outcome::Won: return {"won in {} [move|moves]", "{}수 만에 승리"};
    case madang::Outcome::Lost: return {"lost in {} [move|moves]", "{}수 만에 패배"};
    case madang::Outcome::Drawn: return kDrawn;
    case madang::Outcome::Finished:
        if (game.score == 2) return {"White won in {} [move|moves]", "{}수 만에 백 승"};
        if (game.score == 0) return {"Black won in {} [move|moves]", "{}수 만에 흑 승"};
        return kDrawn;
    case madang::Outcome::Unfinished: break;
    }
    return {"{} [move|moves] so far", "{}수까지 진행"};
}

}  // namespace

OpponentWords opponent_words(const MatchSetup& setup, Language language) {
    OpponentWords words{.name = tr(language, {"Computer", "컴퓨터"}),
                        .wins = tr(language, {"The computer wins", "컴퓨터가 이겼어요"})};
    switch (setup.opponent) {
    case Opponent::Person: words.match = tr(language, {"Two players", "2인 대국"}); break;
    case Opponent::Friend:
        return {tr(language, kLetterKind.title),
                tr(language, kFriend),
                tr(language, {"Your friend wins", "친구가 이겼어요"}),
                {"Their move", "친구 차례"}};
    case Opponent::Live:
        words.name = live::friend_called(setup.meeting.name, language);
        words.match = tr(language, {"Live", "실시간 대국"});
        words.wins = tr(language, {"{} wins", "{}[이|가] 이겼어요"}, words.name);
        words.to_move = {"Their move", "친구 차례"};
        break;
    case Opponent::Outside:
        words.match = tr(language, {"Outside engine, level {}", "외부 엔진 {}단계"}, setup.level);
        break;
    case Opponent::Level:
        words.match = tr(language, kLevelLabel, setup.level);
        words.waiting =
            tr(language, {"Your move against level {}", "컴퓨터({}단계)와 대국 중"}, setup.level);
        break;
    case Opponent::HumanLike:
        words.name = tr(language, character_at(setup.rating).name);
        words.match = fmt::format("{} ({})", words.name, setup.rating);
        words.wins = tr(language, {"{} wins", "{}[이|가] 이겼어요"}, words.name);
        words.waiting = tr(language, {"Your move against {}", "{}[과|와] 대국 중"}, words.name);
        words.portrait = character_at(setup.rating).portrait;
        break;
    }
    return words;
}

std::string setup_line(const MatchSetup& setup, Language language) {
    std::string line = opponent_words(setup, language).match;
    if (setup.time) line += kDot + to_string(*setup.time);
    if (setup.start.variant() == Variant::Chess960) {
        line += kDot + tr(language, {"Chess960", "체스960"});
    }
    return line;
}

std::string result_headline(const Match& match, Language language) {
    const std::optional<Color> won = winner(match.game().result());
    if (!won || match.setup().two_players()) return result_name(match.game().result(), language);
    if (won == match.setup().player) return tr(language, {"You win", "이겼어요"});
    return opponent_words(match.setup(), language).wins;
}

std::string turn_line(const Match& match, Language language) {
    if (match.setup().two_players()) {
        return tr(language, {"{} to move", "{} 차례"},
                  color_name(match.position().turn(), language));
    }
    return tr(language, match.humans_turn() ? Phrase{"Your move", "내 차례"}
                                            : opponent_words(match.setup(), language).to_move);
}

std::string spoken_ply(const Game& game, std::size_t ply, Language language) {
    if (ply == 0) return {};
    const Position& before = game.positions()[ply - 1];
    return fmt::format("{}. {}: {}", before.move_number(), color_name(before.turn(), language),
                       spoken_move(before, game.moves()[ply - 1], language));
}

std::string spoken_clocks(const Match& match, Instant now, Language language) {
    if (!match.setup().time) return {};
    const auto of = [&](Color side) {
        return color_name(side, language) + " " + clock_face(match.clock().left(side, now));
    };
    return of(Color::White) + ", " + of(Color::Black);
}

std::string cost_of_help(const Match& match, Language language) {
    const Phrase cost =
        is_at_stake(match)
            ? Phrase{"With help it counts as a loss for your rating, however it ends.",
                     "도움을 받으면 결과와 상관없이 레이팅에는 진 것으로 기록돼요."}
            : Phrase{"With help it will not be rated.", "도움을 받으면 레이팅에 들어가지 않아요."};
    std::string text =
        tr(language, {"This game is not over: {}. {}", "아직 끝나지 않은 대국이에요: {}. {}"},
           setup_line(match.setup(), language), tr(language, cost));
    if (match.setup().challenge == 0) return text;
    return text + tr(language, {" Your friend will see that you had help.",
                                " 도움받은 것은 친구에게도 보여요."});
}

std::string rating_text(const Glicko& rating, Language language) {
    return tr(language, rating.is_provisional() ? Phrase{"{}?", "임시 {}"} : Phrase{"{}", "{}"},
              rating.rounded());
}

std::string progress_line(const Match& match, Language language) {
    const MatchSetup& setup = match.setup();
    std::string line = opponent_words(setup, language).waiting;
    if (line.empty() || !match.humans_turn()) line = setup_line(setup, language);
    if (!setup.is_computer())
        line = (setup.two_players() ? "" : line + kDot) + turn_line(match, language);
    return line + kDot + tr(language, {"move {}", "{}수째"}, match.position().move_number());
}

std::string history_line(const GameSummary& game, Language language) {
    const std::string outcome = tr(language, outcome_phrase(game), (game.move_count + 1) / 2);
    const std::optional<MatchSetup> setup = restore_setup(game.mode, game.setup);
    return setup ? setup_line(*setup, language) + kDot + outcome : outcome;
}

}  // namespace madang::chess
