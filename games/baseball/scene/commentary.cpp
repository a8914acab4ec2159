#include "games/baseball/scene/commentary.hpp"

#include "games/baseball/scene/pitch_row.hpp"
#include "games/baseball/text/wording.hpp"

namespace madang::baseball {
namespace {

std::string on_hint(const Code& hint, const Play& play, Language language) {
    const Pitches pitches = play.pitches_in_hand();
    if (pitches.empty()) {
        return tr(language,
                  {"Every first pitch is as good as any other. Try {}.",
                   "첫 공은 무엇을 던져도 똑같아요. {}[으로|로] 시작해 보세요."},
                  hint.text());
    }
    if (play.codes_left() == 1) {
        return tr(language, {"Only {} fits every call.", "남은 후보는 {} 하나뿐이에요."},
                  hint.text());
    }
    return tr(language,
              misfits(hint, pitches).empty()
                  ? Phrase{"Try {}. It could be the code, and it narrows things down well.",
                           "{}[을|를] 던져 보세요. 답일 수도 있고, 후보도 잘 좁혀 줘요."}
                  : Phrase{"Try {}. It cannot be the code, but its call will tell you the most.",
                           "{}[을|를] 던져 보세요. 답은 아니지만 단서를 가장 많이 얻을 수 있어요."},
              hint.text());
}

std::string on_guess(const Play& play, Language language) {
    if (play.hint()) return on_hint(*play.hint(), play, language);
    const Game& game = play.game();
    if (!play.players_turn() && game.player_pitches().back().strikes_out()) {
        return tr(language, {"Player 1 found it! Player 2 has one last pitch to draw level.",
                             "1번 선수가 맞혔어요! 2번 선수가 마지막 공으로 동점을 노려요."});
    }
    if (std::ssize(play.pitches_in_hand()) + 1 == game.setup().innings)
        return tr(language, {"The last inning!", "마지막 회예요!"});
    if (!play.pitches_in_hand().empty())
        return play.coach_shown() ? contradiction_note(play.pitches_in_hand(), language) : "";
    if (play.session().mode() == Mode::Friends) {
        return tr(language, {"{}, pitch at your friend's code.", "{}, 친구의 숫자를 맞혀 보세요."},
                  tr(language, side_name(Mode::Friends, !play.players_turn())));
    }
    return tr(language,
              play.session().mode() == Mode::Duel && game.setup().own.empty()
                  ? Phrase{"Think of a code of your own, then pitch first.",
                           "내 숫자를 정해 두고 먼저 던져 보세요."}
                  : Phrase{"Type a guess and pitch it. A strike is a right digit in the right "
                           "place; a ball is a right digit elsewhere.",
                           "숫자를 골라 던져 보세요. 숫자와 자리가 모두 맞으면 스트라이크, 숫자만 "
                           "맞으면 볼이에요."});
}

std::string on_call(const Play& play, Language language) {
    const Game& game = play.game();
    if (!game.player_pitches().empty() && game.player_pitches().back().strikes_out()) {
        return tr(language, {"You found it! The computer has one last pitch to draw level.",
                             "맞혔어요! 컴퓨터가 마지막 공으로 동점을 노려요."});
    }
    if (game.computer_pitches().empty() && play.step() == Step::Call) {
        return tr(language, {"Keep a code in mind, and call the computer's pitch against it.",
                             "마음속으로 정한 숫자와 비교해 컴퓨터의 공을 판정해 주세요."});
    }
    return play.coach_shown() ? contradiction_note(game.player_pitches(), language) : "";
}

std::string on_mistakes(const Game& game, const Code& secret, Language language) {
    const std::vector<size_t> wrong = misfits(secret, game.computer_pitches());
    const Pitch& first = game.computer_pitches()[wrong.front()];
    std::string text =
        tr(language,
           {"Against {0}, the call for {1} is “{2}”, not “{3}”.",
            "답이 {0}[이라면|라면] {1}의 판정은 {3}[이|가] 아니라 {2}[이에요|예요]."},
           secret.text(), first.guess.text(), describe(call_for(secret, first.guess), language),
           describe(first.call, language));
    if (wrong.size() > 1) {
        text +=
            tr(language, {" {} more [call was|calls were] wrong.", " 틀린 판정이 {}개 더 있어요."},
               wrong.size() - 1);
    }
    return text;
}

}  // namespace

std::string commentary(const Play& play, Language language) {
    switch (play.step()) {
    case Step::Guess: return on_guess(play, language);
    case Step::Call:
    case Step::Watch: return on_call(play, language);
    case Step::Reveal:
        return tr(language, {"These calls contradict each other: no code fits them all. Enter your "
                             "code to see which was wrong.",
                             "판정이 서로 어긋나서 맞는 답이 없어요. 생각한 숫자를 입력하면 틀린 "
                             "판정을 찾아 줄게요."});
    case Step::Correct: return on_mistakes(play.game(), play.typed(), language);
    case Step::Result: break;
    }
    return {};
}

std::string spoken_news(const Play& play, Language language) {
    const Game& game = play.game();
    const Mode mode = play.session().mode();
    const bool second = play.second_pitched_last();
    const Pitches pitches = second ? game.computer_pitches() : game.player_pitches();
    std::string news;
    if (!pitches.empty() && (!second || !game.setup().own.empty())) {
        news = fmt::format(
            "{}{} {}: {}. ",
            second || mode == Mode::Friends ? tr(language, side_name(mode, second)) + " " : "",
            inning_label(pitches.size(), language), spaced_digits(pitches.back().guess),
            describe(pitches.back().call, language));
    }
    if (play.step() == Step::Result) {
        return news + result_title(game, language) + " " + result_detail(play.session(), language);
    }
    if (play.step() == Step::Call && play.computer_guess()) {
        news += tr(language, {"The computer pitches {}. ", "컴퓨터의 공은 {}. "},
                   spaced_digits(*play.computer_guess()));
    } else if (play.step() == Step::Guess && mode == Mode::Duel) {
        news += tr(language, {"Your pitch. ", "내가 던질 차례예요. "});
    }
    return news + commentary(play, language);
}

std::string result_title(const Game& game, Language language) {
    const Outcome outcome = outcome_of(game);
    if (game.winner() == Winner::Both) return tr(language, {"A draw", "무승부"});
    if (game.setup().mode == Mode::Friends)
        return tr(language, {"{} wins!", "{} 승리!"},
                  tr(language, side_name(Mode::Friends, game.winner() == Winner::Computer)));
    if (game.setup().mode == Mode::Live && outcome == Outcome::Lost)
        return tr(language, {"Your friend wins", "친구가 이겼어요"});
    if (outcome == Outcome::Finished) return tr(language, {"Found it!", "맞혔어요!"});
    if (outcome == Outcome::Lost && game.computer_pitches().empty())
        return tr(language, {"Out of innings", "경기 종료"});
    if (outcome == Outcome::Lost) return tr(language, {"The computer wins", "컴퓨터가 이겼어요"});
    return tr(language, has_two_sides(game.setup().mode) ? Phrase{"You win!", "이겼어요!"}
                                                         : Phrase{"Strikeout!", "삼진 아웃!"});
}

std::string result_detail(const Session& session, Language language) {
    const Game& game = session.game();
    const std::string pitches = pitch_count(score_of(game), language);
    const std::string secret = game.setup().secret.text();
    if (game.was_awarded())
        return tr(language, {"The duel was left before its end.", "도중에 한쪽이 나간 경기예요."});
    if (session.mode() == Mode::Live) {
        return tr(
            language,
            {"You hid {}, and your friend hid {}.", "내 숫자는 {}, 친구의 숫자는 {}[이에요|예요]."},
            game.setup().own.text(), secret);
    }
    if (session.mode() == Mode::Friends) {
        return tr(language,
                  {"Player 1 hid {}, and Player 2 hid {}.",
                   "1번 선수의 숫자는 {}, 2번 선수의 숫자는 {}[이에요|예요]."},
                  game.setup().own.text(), secret);
    }
    if (outcome_of(game) == Outcome::Finished) {
        return tr(language,
                  {"The computer found {0} in {1}.", "컴퓨터가 {1} 만에 {0}[을|를] 맞혔어요."},
                  game.computer_pitches().back().guess.text(), pitches);
    }
    if (!game.player_pitches().back().strikes_out() &&
        (game.computer_pitches().empty() || outcome_of(game) == Outcome::Drawn)) {
        return tr(language, {"The code was {}.", "정답은 {}[이에요|예요]."}, secret);
    }
    if (session.keeps_secret()) {
        return tr(
            language,
            {"It needed {}. Show your code to check the calls, and to see its own.",
             "{} 만에 맞혔어요. 내 숫자를 보여 주면 판정을 확인하고 컴퓨터의 숫자도 알려 줄게요."},
            pitch_count(game.computer_pitches().size(), language));
    }
    if (outcome_of(game) == Outcome::Lost) {
        return tr(language,
                  {"It needed {}. Its own code was {}.",
                   "{} 만에 맞혔어요. 컴퓨터의 숫자는 {}[이에요|예요]."},
                  pitch_count(game.computer_pitches().size(), language), secret);
    }
    if (session.help().hints == 1) {
        return tr(language,
                  {"You found {0} in {1}, with 1 hint.",
                   "힌트를 한 번 쓰고 {1} 만에 {0}[을|를] 맞혔어요."},
                  secret, pitches);
    }
    if (session.help().hints > 1) {
        return tr(language,
                  {"You found {0} in {1}, with {2} hints.",
                   "힌트를 {2}번 쓰고 {1} 만에 {0}[을|를] 맞혔어요."},
                  secret, pitches, session.help().hints);
    }
    return tr(language, {"You found {0} in {1}.", "{1} 만에 {0}[을|를] 맞혔어요."}, secret,
              pitches);
}

}  // namespace madang::baseball
