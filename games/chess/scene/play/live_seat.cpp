#include "games/chess/scene/play/live_seat.hpp"

#include "games/chess/scene/board/board_view.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/text/spoken.hpp"
#include "games/common/scene/sounds.hpp"

namespace madang::chess {
namespace {

const Match& match_in(const live::Round& round) {
    return static_cast<const LiveRound&>(round).match();
}

std::vector<live::Terms> live_clocks(Language language) {
    std::vector<live::Terms> clocks{{kUntimed, tr(language, {"No clock", "시계 없이"})}};
    for (const char* clock : {"3+2", "5+3", "10+5", "15+10"}) clocks.push_back({clock, clock});
    return clocks;
}

Opened open_live_game(Context& context, const GameModule& game,
                      const std::shared_ptr<live::Table>& table) {
    const Match fresh(match_in(*table->round()).setup());
    return game.reopen(
        context, context.store.of_origin(origin_of(fresh.setup())).value_or(Form::write(fresh)));
}

void draw_live_position(Ui& ui, Rect rect, const live::Round& round) {
    const BoardGrid grid{rect, match_in(round).setup().player};
    draw_squares(ui, grid);
    draw_pieces(ui, grid, match_in(round).position().board());
}

}  // namespace

const live::Host& live_host() {
    static constexpr live::Host kHost{
        .rules = kLiveRules,
        .title = kChessTitle,
        .choice = {"Clock", "제한 시간"},
        .option = "--clock",
        .terms = live_clocks,
        .usual = [](const Store& /*store*/, Language /*language*/) { return std::string("10+5"); },
        .open = open_live_game,
        .gist = {"Whoever invites has White. It is not rated.",
                 "초대한 사람이 백을 잡아요. 레이팅에는 들어가지 않아요."},
        .draw_position = draw_live_position};
    return kHost;
}

LiveSeat::LiveSeat(Context& context, Session& session) : Seat(context, session) {
    const Meeting& meeting = match().setup().meeting;
    auto table = live::Table::reopen(context.rooms, {kLiveRules}, meeting.table);
    if (!table || std::ssize(table->script().rounds) != meeting.round + 1) return;
    company_.emplace(context, std::move(table));
    session.follow(round().match());
}

const LiveRound& LiveSeat::round() const {
    const auto& rounds = company_->table().script().rounds;
    const auto number = static_cast<std::size_t>(match().setup().meeting.round);
    return static_cast<const LiveRound&>(*rounds[std::min(number, rounds.size() - 1)]);
}

// While the game goes on from another device, no flag may fall here.
bool LiveSeat::is_ready() const {
    constexpr auto kElsewhere = live::Table::Stage::Elsewhere;
    return company_ && (company_->stage() != kElsewhere || company_->table().stage() != kElsewhere);
}

// Its moves bring their own times, so it makes them itself.
std::optional<Move> LiveSeat::poll() {
    if (!company_ || company_->table().round() == nullptr) return std::nullopt;
    live::Table& table = company_->table();
    if (const auto play = round().untold(match())) table.play(*play);
    if (company_->update()) follow_table();
    if (match().game().moves().size() == round().match().game().moves().size())
        session().set_time_left(round().time_left(table.timing().waited));
    return std::nullopt;
}

void LiveSeat::follow_table() {
    const std::size_t plies = match().game().moves().size();
    const std::optional<Color> offer = match().draw_offer();
    session().follow(round().match());
    const Game& game = match().game();
    if (game.moves().size() > plies) {
        const Position& before = game.positions().end()[-2];
        play_move_sound(context(), before, game.moves().back());
        context().announce(spoken_move(before, game.moves().back(), context().language()));
    }
    if (offer == match().draw_offer() || session().draw_step() != Session::DrawStep::Accept) return;
    context().audio.play(sound::kCall);
    context().toast(
        context().tr({"{} offers a draw.", "{}[이|가] 무승부를 제안했어요."}, company_->name()));
}

void LiveSeat::hear_draw_offer() {
    if (company_) company_->table().play({live::Play::Kind::Act, "draw"});
}

std::optional<MatchSetup> LiveSeat::take_rematch() {
    const live::Round* latest = company_ ? company_->table().round() : nullptr;
    if (latest == nullptr || latest == &round() || std::exchange(has_given_way_, true))
        return std::nullopt;
    return match_in(*latest).setup();
}

}  // namespace madang::chess
