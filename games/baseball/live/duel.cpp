#include "games/baseball/live/duel.hpp"

#include "games/baseball/session/form.hpp"
#include "games/baseball/text/wording.hpp"

namespace madang::baseball {

using live::Who;
using Kind = live::Play::Kind;

std::unique_ptr<live::Round> Duel::dealt(const live::Deal& given) {
    if (given.terms == "3") return std::make_unique<Duel>(given, Variant());
    if (given.terms == "4") return std::make_unique<Duel>(given, Variant{kMaxDigits, true});
    return nullptr;
}

bool Duel::take(Who who, const live::Play& play) {
    Side& side = sides_[who];
    const auto code = parse_code(play.kind == Kind::Move ? play.text : play.secret, variant);
    switch (play.kind) {
    case Kind::Hide:
        if (std::exchange(side.has_hidden, true)) return false;
        if (code) side.code = *code;
        return true;
    case Kind::Move:
        if (!code || !side.has_hidden || !awaits(who)) return false;
        side.flying.push_back(*code);
        return true;
    case Kind::Act: return call(who, play.text);
    case Kind::Show: break;
    }
    if (!is_played_out() || side.has_shown) return false;
    side.has_shown = true;
    side.code = code ? std::optional(*code) : std::nullopt;
    return true;
}

bool Duel::call(Who who, std::string_view text) {
    Side& pitcher = sides_[other(who)];
    if (pitcher.flying.empty()) return false;
    const auto move = parse_move(fmt::format("{}={}", pitcher.flying[0].text(), text), variant);
    if (!move) return false;
    pitcher.called.push_back(std::get<Answer>(*move).pitch);
    pitcher.flying.clear();
    if (pitcher.has_struck_out() && !sides_[who].code)
        sides_[who].code = pitcher.called.back().guess;
    return true;
}

std::optional<live::Play> Duel::owed(live::Timing /*timing*/) const {
    const Side& me = sides_.mine;
    if (me.code && !sides_.friends.flying.empty()) {
        const Call call = call_for(*me.code, sides_.friends.flying[0]);
        return live::Play{Kind::Act, fmt::format("{}s{}b", call.strikes, call.balls)};
    }
    if (me.code && is_played_out() && !me.has_shown) return live::Play{Kind::Show};
    return std::nullopt;
}

// Nobody gets more than an inning ahead, or pitches on past the other's strikeout.
bool Duel::awaits(Who who) const {
    const Side& side = sides_[who];
    const Side& rival = sides_[other(who)];
    if (!side.has_hidden) return true;
    if (!rival.has_hidden || !side.flying.empty() || side.has_struck_out()) return false;
    if (side.thrown() < rival.thrown()) return true;
    return side.thrown() == rival.called.size() && !rival.has_struck_out() &&
           side.thrown() < kFullGame;
}

bool Duel::is_played_out() const {
    const auto& [me, rival] = sides_;
    return me.called.size() == rival.called.size() &&
           (me.has_struck_out() || rival.has_struck_out() || me.called.size() == kFullGame);
}

bool Duel::has_lied(Who who) const {
    const std::optional<Code>& code = sides_[who].code;
    return code ? !misfits(*code, sides_[other(who)].called).empty() : sides_[who].has_shown;
}

Outcome Duel::result() const {
    if (!is_played_out()) return Outcome::Unfinished;
    if (has_lied(Who::Friend)) return Outcome::Won;
    if (sides_.mine.has_struck_out() == sides_.friends.has_struck_out()) return Outcome::Drawn;
    return won_by(sides_.mine.has_struck_out() ? Who::Me : Who::Friend);
}

void Duel::keep(Store& store, const Clock& /*clock*/) const {
    const auto& [me, rival] = sides_;
    if (!is_over() || !me.code || has_lied(Who::Friend)) return;
    std::optional<Code> secret = rival.code;
    if (!secret && was_left()) {
        const std::vector<Code> fitting = possible_secrets(variant, me.called);
        if (!fitting.empty()) secret = fitting.front();
    }
    if (!secret) return;
    Game game({.mode = Mode::Live,
               .variant = variant,
               .secret = *secret,
               .own = *me.code,
               .innings = kFullGame});
    for (std::size_t inning = 0; inning < me.called.size(); ++inning) {
        game.play(Guess{me.called[inning].guess});
        if (inning < rival.called.size()) game.play(Answer{rival.called[inning]});
    }
    if (was_left()) game.award(outcome() == Outcome::Won ? Winner::Player : Winner::Computer);
    deal.keep(store, Form::write(game));
}

live::Play Duel::play_of(const Code& code) const {
    if (sides_.mine.has_hidden) return {Kind::Move, code.text()};
    return {.kind = Kind::Hide, .secret = code.text()};
}

tl::expected<live::Play, std::string> Duel::read(std::string_view line, live::Timing /*timing*/,
                                                 Language language) const {
    const auto code = parse_code(line, variant);
    if (!code) return tl::unexpected(describe(code.error(), variant, language));
    return play_of(*code);
}

std::vector<std::string> Duel::transcript(Language language) const {
    std::vector lines{tr(language,
                         {"{}. Enter your own code, and then your pitches.",
                          "{}. 먼저 내 숫자를, 그다음에 던질 숫자를 입력하세요."},
                         describe(variant, language))};
    for (std::size_t inning = 0; inning < kFullGame; ++inning) {
        for (const Who who : live::kBoth) {
            if (inning >= sides_[who].called.size()) continue;
            const auto& [guess, call] = sides_[who].called[inning];
            lines.push_back(fmt::format("{}: {} {}",
                                        tr(language, side_name(Mode::Live, who != Who::Me)),
                                        guess.text(), describe(call, language)));
        }
    }
    if (is_over()) lines.push_back(tr(language, live::verdict_of(outcome())));
    return lines;
}

}  // namespace madang::baseball
