#include "games/chess/openings/scene/explorer_card.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/text/spoken.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kCommonMoves = 5;

std::string percent(double share) {
    return share < 0.005 ? "<1%" : fmt::format("{:.0f}%", 100 * share);
}

std::string games_text(const Ui& ui, int games) {
    return ui.tr({"{} [game|games]", "{}판"}, with_commas(games));
}

void draw_score_bar(Ui& ui, Rect bar, const MoveTally& tally) {
    const auto share = [&tally](int games) {
        return static_cast<double>(games) / tally.finished();
    };
    const auto spoken = ui.canvas.read_as(
        bar, ui.tr({"White wins {}, draws {}, Black wins {}", "백 승 {}, 무승부 {}, 흑 승 {}"},
                   percent(share(tally.white)), percent(share(tally.draws)),
                   percent(share(tally.black))));
    const madang::Color light = rgb(0xECE6DA);
    const madang::Color dark = ui.theme.pick(rgb(0x3A3733), rgb(0x100F0D));
    Rect rest = bar;
    for (const auto& [games, face, ink] :
         {std::tuple(tally.white, light, dark), std::tuple(tally.draws, rgb(0x9A948A), dark),
          std::tuple(tally.black, dark, light)}) {
        const Rect part = rest.cut_left(bar.w * static_cast<float>(share(games)));
        const auto clip = ui.canvas.clipped(part);
        ui.canvas.fill(bar, face, 5);
        if (part.w < 34) continue;
        ui.canvas.text(
            part, percent(share(games)),
            {.size = 12, .weight = Weight::Semibold, .color = ink, .align = Align::Center});
    }
}

}  // namespace

ExplorerCard::ExplorerCard(Context& context, std::function<void(Move)> on_play)
    : context_(context),
      on_play_(std::move(on_play)),
      people_(context.jobs),
      own_(context.store, context.jobs) {}

bool ExplorerCard::update(Game line, Color side) {
    bool news = own_.update(context_.clock.today());
    news = people_.set_rating(own_.rating()) || news;
    if (news || side != side_ || line.position() != line_.position()) shown_.reset();
    line_ = std::move(line);
    side_ = side;
    if (shown_) return news;
    if (shows_own_) {
        shown_ = own_.explore(line_.position(), side_);
    } else if (const Exploration* people = people_.at(Turn::in(line_))) {
        shown_ = *people;
    }
    rows_.clear();
    if (!shown_) return news;
    const Repertoire& lines = repertoire_of(context_.store, side_);
    for (const MoveTally& tally : shown_->moves) {
        const bool prepared = lines.find(line_.position(), tally.move) != nullptr;
        if (prepared || rows_.size() < kCommonMoves) rows_.push_back({tally, prepared});
    }
    for (const PreparedMove& each : lines.at(line_.position())) {
        if (shown_->find(each.move) == nullptr) rows_.push_back({{each.move}, true});
    }
    for (Row& row : rows_) {
        row.avoided = row.prepared && line_.position().turn() == side_ &&
                      lines.find(line_.position(), row.tally.move)->is_warning();
    }
    return news;
}

std::string ExplorerCard::source_note(const Ui& ui) const {
    if (!shown_ || rows_.empty()) return {};
    if (!shown_->estimated) return games_text(ui, shown_->games);
    return ui.tr({"Few games: the human model's guess", "대국이 적어 사람 모델로 추정했어요"});
}

void ExplorerCard::draw(Ui& ui, Rect& flow, bool framed) {
    const float row_height = ui.layout.target(34);
    const float list = row_height * static_cast<float>(std::max(rows_.size(), kCommonMoves));
    Rect inside = framed ? card(ui, flow.cut_top(list + 62), 8) : flow.cut_top(list + 46);
    Rect top = inside.cut_top(kFingertip, 2);
    Button source{
        .id = "source",
        .label = shows_own_ ? ui.tr({"People", "사람들"}) : ui.tr({"My games", "내 대국"}),
        .kind = ButtonKind::Quiet,
        .ink = ui.theme.accent,
        .on_press = [this] {
            shows_own_ = !shows_own_;
            shown_.reset();
        }};
    const Rect source_place = top.cut_right(button_width(ui, source));
    top.cut_left(10);
    heading_text(ui, top.cut_top(25),
                 shows_own_ ? ui.tr({"Your games as {}", "{}[으로|로] 둔 내 대국"},
                                    color_name(side_, ui.language()))
                            : ui.tr({"People near {}", "레이팅 {} 근처"},
                                    (people_.rating() + 50) / 100 * 100),
                 {.size = 16, .weight = Weight::Bold, .fit = Fit::Shrink});
    ui.canvas.text(top, source_note(ui),
                   {.size = 12, .color = ui.theme.soft_ink, .fit = Fit::Shrink});
    button(ui, source_place.centered(source_place.w, ui.layout.control), std::move(source));
    if (shown_ && rows_.empty()) {
        const std::optional<Outcome> end = outcome_on_board(line_.position());
        return empty_note(ui, inside.inset(12, 0),
                          end ? describe(*end, ui.language())
                              : ui.tr({"Games of yours that reach this position will show here.",
                                       "이 국면을 거친 내 대국이 여기에 나와요."}));
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Move move = rows_[index].tally.move;
        Rect row = inside.cut_top(row_height);
        const Rect tick = row.cut_left(ui.layout.target(40));
        const ControlState state = ui.control({.id = fmt::format("explore.{}", index),
                                               .rect = row,
                                               .on_press = [this, move] { on_play_(move); }});
        if (state.hovered) ui.canvas.fill(row, touched(ui, ui.theme.card, state), kControlRadius);
        row = row.inset(6, 0);
        {
            const auto spoken =
                ui.canvas.read_as(row, spoken_move(line_.position(), move, ui.language()));
            ui.canvas.text(row.cut_left(56), to_san(line_.position(), move),
                           {.weight = Weight::Bold, .fit = Fit::Shrink});
        }
        draw_figures(ui, row, rows_[index].tally);
        draw_tick(ui, tick, rows_[index]);
    }
}

void ExplorerCard::draw_tick(Ui& ui, Rect place, const Row& row) {
    const std::string san = to_san(line_.position(), row.tally.move);
    const auto toggle = [this, row] {
        if (row.prepared) return editor_.remove(side_, line_.position(), row.tally.move);
        GameTree line(line_);
        line.append(line.line_end(kRootNode), row.tally.move);
        editor_.add(side_, {line});
    };
    const ControlState state = ui.control(
        {.id = "keep." + san,
         .rect = place,
         .on_press = toggle,
         .spoken = {
             .role = Role::Switch,
             .name = ui.tr(row.avoided
                               ? Phrase{"Keep {} as a move to avoid", "{}[을|를] 피할 수로 담기"}
                               : Phrase{"Keep {} in your lines", "{}[을|를] 레퍼토리에 담기"},
                           san),
             .on = row.prepared}});
    if (row.prepared) {
        ui.canvas.circle(place.center(), 11,
                         touched(ui, row.avoided ? ui.theme.danger : ui.theme.good, state));
        return icon(ui, place, row.avoided ? "close" : "check", ui.theme.card, 14);
    }
    ui.canvas.ring(place.center(), 11, state.hovered ? ui.theme.accent : ui.theme.line, 2);
    icon(ui, place, "plus", state.hovered ? ui.theme.accent : ui.theme.soft_ink, 12);
}

void ExplorerCard::draw_figures(Ui& ui, Rect place, const MoveTally& tally) const {
    if (!shown_) return;
    const TextStyle soft{.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Shrink};
    TextStyle figure = soft;
    figure.align = Align::Right;
    const bool has_share = shown_->estimated || !shown_->is_thin();
    ui.canvas.text(place.cut_left(has_share ? 36 : 60, 14),
                   has_share ? percent(tally.share) : games_text(ui, tally.games), figure);
    if (shown_->estimated) {
        meter(ui, place, static_cast<float>(tally.share), ui.theme.accent.faded(0.55F));
    } else if (tally.finished() >= kEnoughGames) {
        draw_score_bar(ui, place.centered(place.w, 20), tally);
    } else if (!shows_own_) {
        ui.canvas.text(place, games_text(ui, tally.games), soft);
    } else if (tally.finished() > 0) {
        const bool white = side_ == Color::White;
        ui.canvas.text(place,
                       ui.tr({"{} won, {} drawn, {} lost", "{}승 {}무 {}패"},
                             white ? tally.white : tally.black, tally.draws,
                             white ? tally.black : tally.white),
                       soft);
    }
}

}  // namespace madang::chess
