#include "games/common/live/script.hpp"

#include "engine/core/fingerprint.hpp"
#include "engine/core/scan.hpp"
#include "engine/platform/files.hpp"

namespace madang::live {
namespace {

constexpr std::size_t kSaltBytes = 16;
constexpr std::size_t kSecretSumBytes = 32;

bool is_ending(char line) {
    return line == verb::kAct || line == verb::kLeave;
}

std::string secret_in(std::string_view opening) {
    take_until(opening, ' ');
    return net::from_base64(opening).value_or("");
}

}  // namespace

Script::Script(const Seating& seating, const RuleBook& book, const Both<const Log*>& logs)
    : seating_(seating), book_(book) {
    Both<std::size_t> read;
    const auto next_of = [&](Who who) -> std::optional<Line> {
        if (read[who] == logs[who]->size()) return std::nullopt;
        const Line line = Line::of((*logs[who])[read[who]]);
        return line.seen <= read[other(who)] ? std::optional(line) : std::nullopt;
    };
    // Of two lines that crossed, a move goes first, so that no ending erases it; else the host's.
    const auto rank = [this](Who who, const std::optional<Line>& line) {
        return std::tuple(line.has_value(), line && !is_ending(line->verb), hosts(who));
    };
    for (;;) {
        const Both<std::optional<Line>> next{next_of(Who::Me), next_of(Who::Friend)};
        const Who who =
            rank(Who::Me, next.mine) > rank(Who::Friend, next.friends) ? Who::Me : Who::Friend;
        if (!next[who]) break;
        ++read[who];
        take(who, *next[who]);
    }
    is_partial = read.mine < logs.mine->size();
}

std::string Script::hello(std::string_view tag, const Persona& persona) {
    return fmt::format("{} {} {} {}", verb::kHello, tag, persona.animal.id,
                       net::to_base64(persona.name));
}

std::string Script::line_for(const Play& play) const {
    switch (play.kind) {
    case Play::Kind::Move: return fmt::format("{} {}", verb::kMove, play.text);
    case Play::Kind::Act: return fmt::format("{} {}", verb::kAct, play.text);
    case Play::Kind::Show:
        return fmt::format("{} {}", verb::kShow,
                           hidden_.mine.empty() ? "" : hidden_.mine.front().opening);
    case Play::Kind::Hide: break;
    }
    const std::string opening =
        net::to_base64(net::random_bytes(kSaltBytes)) + ' ' + net::to_base64(play.secret);
    return fmt::format("{} {} {}\t{}", verb::kHide, sum_of(Who::Me, opening), play.text, opening);
}

Score Script::score(Score score) const {
    for (const auto& round : rounds) {
        const Outcome outcome = round->outcome();
        score.won += outcome == Outcome::Won ? 1 : 0;
        score.drawn += outcome == Outcome::Drawn ? 1 : 0;
        score.lost += outcome == Outcome::Lost ? 1 : 0;
    }
    return score;
}

void Script::take(Who who, const Line& line) {
    Person& person = people[who];
    switch (line.verb) {
    case verb::kHello: return greet(who, line.text);
    case verb::kSeat:
        if (!hosts(who) || people.mine.tag.empty() || people.friends.tag.empty()) return;
        if (std::exchange(is_seated, true)) return;
        return deal();
    case verb::kAgain:
        person.wants_more = !rounds.empty() && rounds.back()->is_over();
        if (people.mine.wants_more && people.friends.wants_more) deal();
        return;
    case verb::kReact:
        if (const auto number = parse_number(line.text, 0, kReactionCount - 1)) {
            ++person.reactions;
            person.last_reaction = *number;
        }
        return;
    case verb::kLeave:
        person.has_left = true;
        if (!rounds.empty()) rounds.back()->leave(who);
        return;
    default:
        if (!rounds.empty()) play(who, line);
    }
}

void Script::greet(Who who, std::string_view text) {
    Person& person = people[who];
    if (!person.tag.empty()) return;
    person.tag = take_until(text, ' ');
    const std::string_view animal = take_until(text, ' ');
    person.persona = Persona::from(net::from_base64(take_until(text, ' ')).value_or(""), animal);
    if (!hosts(who)) return;
    game = take_until(text, ' ');
    terms = take_until(text, ' ');
}

void Script::play(Who who, const Line& line) {
    Round& round = *rounds.back();
    if (round.was_left() && !round.goes_on_alone()) return;
    std::deque<Secret>& secrets = hidden_[who];
    std::string_view text = line.text;
    if (line.verb == verb::kMove) {
        turns += round.take(who, {Play::Kind::Move, std::string(text)}) ? 1 : 0;
    } else if (line.verb == verb::kAct) {
        round.take(who, {Play::Kind::Act, std::string(text)});
    } else if (line.verb == verb::kHide) {
        const std::string sum(take_until(text, ' '));
        if (round.take(who, {Play::Kind::Hide, std::string(text), secret_in(line.hidden)}))
            secrets.push_back({sum, std::string(line.hidden)});
    } else if (line.verb == verb::kShow && !secrets.empty() &&
               secrets.front().sum == sum_of(who, text)) {
        if (round.take(who, {Play::Kind::Show, {}, secret_in(text)})) secrets.pop_front();
    }
}

void Script::deal() {
    const auto rules = std::ranges::find(book_, game, &Rules::game);
    if (rules == book_.end()) return;
    awaits_asset = !rules->asset.empty() && !platform::asset_has_arrived(rules->asset);
    if (awaits_asset) return;
    const int number = static_cast<int>(rounds.size());
    auto round =
        rules->deal({.terms = terms,
                     .i_begin = (number % 2 == 0) == seating_.i_host,
                     .seed = fingerprint_of(net::digest(seating_.secret + std::to_string(number))),
                     .table = seating_.table,
                     .number = number,
                     .friend_name = people.friends.persona.called(Language::English)});
    if (!round) return;
    rounds.push_back(std::move(round));
    ++turns;
    hidden_ = {};
    people.mine.wants_more = people.friends.wants_more = false;
}

// The seat is part of it, or one could throw the other's hand by repeating their sum.
std::string Script::sum_of(Who who, std::string_view opening) const {
    return net::to_base64(
        net::digest(std::string(hosts(who) ? "host " : "guest ").append(opening), kSecretSumBytes));
}

}  // namespace madang::live
