#include "games/common/live/round.hpp"

#include "games/common/session/persona.hpp"

namespace madang::live {

std::string friend_called(std::string_view stored, Language language) {
    const auto animal = std::ranges::find(
        kAnimals, stored, [](const Animal& each) { return each.name.in(Language::English); });
    return std::string(animal != kAnimals.end() ? animal->name.in(language) : stored);
}

std::vector<SavedGame> copies_of(const Store& store, GameId origin) {
    // A removed copy leaves a gap.
    constexpr std::size_t kMostCopies = 12;
    std::vector<SavedGame> copies;
    for (std::size_t place = 0; place < kMostCopies; ++place) {
        if (auto copy = store.load(id_of_copy(origin, place))) copies.push_back(*std::move(copy));
    }
    return copies;
}

void Round::leave(Who who) {
    has_left[who] = true;
    if (!is_over() && !was_left())
        forfeit_ = have_both_played() ? forfeit(who) : Outcome::Unfinished;
}

GameId Deal::origin() const {
    return origin_named(fmt::format("live {} round {}", table, number));
}

void Deal::keep(Store& store, SavedGame game) const {
    if (!game.finished() || store.of_origin(origin())) return;
    game.origin = origin();
    game.setup[kFriendKey] = friend_name;
    store.save(game);
}

Phrase verdict_of(Outcome outcome) {
    if (outcome == Outcome::Won) return {"You win!", "이겼습니다!", "이겼어요!"};
    if (outcome == Outcome::Lost)
        return {"Your friend wins.", "친구가 이겼습니다.", "친구가 이겼어요."};
    return {"A draw.", "비겼습니다.", "비겼어요."};
}

}  // namespace madang::live
