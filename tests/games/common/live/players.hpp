// Devices at a table, and lines for them to play.
#pragma once

#include "games/baseball/live/duel.hpp"
#include "games/chess/live/live_round.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/rules/movegen.hpp"
#include "games/common/live/table.hpp"
#include "games/mukjjippa/live/bout.hpp"
#include "games/wordle/live/race.hpp"
#include "tests/support/fake_clock.hpp"
#include "tests/support/saving.hpp"

namespace madang::live {

inline const RuleBook kAllRules{chess::kLiveRules, baseball::kLiveRules, mukjjippa::kLiveRules,
                                wordle::kLiveRules};

// Something that the player whom the round awaits may type.
inline std::string some_line(const Round& round, Random& random) {
    if (const auto* board = dynamic_cast<const chess::LiveRound*>(&round)) {
        const chess::Position& position = board->match().position();
        return chess::to_san(position, random.pick(chess::legal_moves(position)));
    }
    if (const auto* duel = dynamic_cast<const baseball::Duel*>(&round))
        return random.pick(baseball::possible_secrets(duel->variant, duel->side(Who::Me).called))
            .text();
    if (const auto* race = dynamic_cast<const wordle::Race*>(&round))
        return (random.below(4) == 0 ? race->answer : random.pick(race->book->answers())).text();
    return {random.pick(std::string_view("RPS"))};
}

struct Device {
    explicit Device(platform::Fetch carrier, const std::string& name = "")
        : fetch(std::move(carrier)) {
        Persona{name}.save(store);
        rooms.emplace(store, clock).fetch = fetch;
    }

    net::RoomLink host(std::string_view game, const std::string& terms, const std::string& relay) {
        rooms->choose_relay(relay);
        sit(Table::host(*rooms, *std::ranges::find(kAllRules, game, &Rules::game), terms,
                        rooms->new_link(kLinkKind)));
        return table->room().link();
    }

    void visit(const net::RoomLink& link) {
        rooms->allow(link.relay);
        sit(Table::visit(*rooms, kAllRules, link));
    }

    void join(const net::RoomLink& link) {
        visit(link);
        table->take_seat();
    }

    // As sync does.
    void take_games_of(const Store& other) {
        testing::import_text(store, testing::exported(other, Secrets::Carried), Secrets::Carried)
            .value();
    }

    void sit(std::shared_ptr<Table> next) {
        table = std::move(next);
        table->watch(true);
    }

    // A new launch, with no table open.
    void quit() {
        table.reset();
        rooms.emplace(store, clock).fetch = fetch;
    }

    void reload() {
        const GameId id = table->id();
        quit();
        sit(Table::reopen(*rooms, kAllRules, id));
    }

    bool enter(std::string_view line) {
        const auto play = table->round()->read(line, table->timing(), Language::English);
        return play && table->play(*play);
    }

    [[nodiscard]] Outcome outcome() const {
        return table->round() != nullptr ? table->round()->outcome() : Outcome::Unfinished;
    }

    template <class Kind>
    [[nodiscard]] const Kind& round() const {
        return dynamic_cast<const Kind&>(*table->round());
    }

    platform::Fetch fetch;
    testing::FakeClock clock;
    Store store{clock};
    std::optional<net::Rooms> rooms;
    std::shared_ptr<Table> table;
};

}  // namespace madang::live
