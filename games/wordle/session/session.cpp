#include "games/wordle/session/session.hpp"

#include <cassert>
#include <tuple>
#include <utility>

namespace madang::wordle {
namespace {

// A draft is a setting, since a round with no guess is not in the store.
std::string draft_key(const Round& round) {
    return saved::kDraftSettings + round.mode;
}

// It goes before the draft's text, and tells this row from those of the mode's other rounds.
std::string draft_stamp(const Round& round) {
    std::string stamp = field(round.book, saved::kBook);
    if (round.day) stamp += fmt::format("#{}", *round.day);
    if (round.challenge != 0) stamp += fmt::format("@{}", round.challenge);
    for (const Row& row : round.game.rows()) stamp += ' ' + row.guess.text();
    return stamp + '>';
}

}  // namespace

Session::Session(Playthrough<Form> round, SharedBook book)
    : round_(std::move(round)), book_(std::move(book)), draft_(shape()) {
    const std::string kept = round_.store().setting(draft_key(round_.game())).value_or("");
    const std::string stamp = draft_stamp(round_.game());
    if (game().over() || !kept.starts_with(stamp)) return;
    std::ignore = draft_.fill(kept.substr(stamp.size()));
}

tl::expected<Row, Refusal> Session::play(std::string_view text) {
    auto row = round_.play(text, *book_);
    if (row) clear_draft();
    return row;
}

void Session::clear_draft() {
    draft_.clear();
    keep_draft();
}

void Session::give_up() {
    assert(can_give_up());
    round_.amend([](Round& round) { round.game.give_up(); });
    clear_draft();
}

void Session::keep_draft() {
    if (game().over()) draft_.clear();
    Store& store = round_.store();
    const std::string key = draft_key(round_.game());
    if (!draft_.letters().empty()) {
        store.set_setting(key, draft_stamp(round_.game()) + draft_.text());
    } else if (store.setting(key)) {
        store.set_setting(key, "");
    }
}

}  // namespace madang::wordle
