#include "games/chess/scene/play/player_card.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/scene/board/board_look.hpp"
#include "games/chess/scene/play/captures.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/scene/play/quips.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/live/scene/company.hpp"
#include "games/common/session/persona.hpp"

namespace madang::chess {
namespace {

// From this height a character's words have a line of their own.
constexpr float kTallPlate = 80;

struct Look {
    bool framed = true;
    float clock_width = 92;  // 0 puts it under the name, and leaves no room for a portrait.
    float name_size = 17;
};
constexpr ByLayout<Look> kPlateLook{
    .wide = {}, .phone = Look{.framed = false, .clock_width = 88, .name_size = 15}};
constexpr Look kSlimPlate{.clock_width = 0, .name_size = 15};

std::string player_name(const Ui& ui, const LiveMatch& live, Color side) {
    const MatchSetup& setup = live.match().setup();
    if (setup.two_players()) return color_name(side, ui.language());
    if (side == setup.player) {
        const std::string name = Persona::of(ui.context.store).name;
        return name.empty() ? ui.tr({"You", "나"}) : name;
    }
    if (const live::Company* company = live.seat().company()) return company->name();
    const std::string own = live.seat().own_name();
    return own.empty() ? opponent_words(setup, ui.language()).name : own;
}

// What stands after the name: a rating, or why there is none to speak of.
std::string player_note(const Ui& ui, const LiveMatch& live, Color side) {
    const MatchSetup& setup = live.match().setup();
    const Assistance given = live.match().assistance();
    if (setup.challenge != 0 && (side == setup.player ? given.helped : given.friend_helped))
        return ui.tr({"with help", "도움받음"});
    if (const live::Company* company = live.seat().company(); company && side != setup.player)
        return company->trouble() ? ui.tr(*company->trouble()) : company->record();
    if (!setup.is_built_in()) return {};
    if (side != setup.player) return std::to_string(opponent_rating(setup));
    if (const auto step = live.rating_step())
        return fmt::format("{} {:+}", step->rating, step->change);
    if (given.forfeited) return ui.tr({"rated as lost", "패배로 기록"});
    return why_unrated(live.match()) ? ui.tr({"unrated", "친선 대국"})
                                     : rating_text(live.rating().now, ui.language());
}

// Whose move it is; at the end, who has won and how.
std::string standing_of(const Ui& ui, const Match& match, Color side) {
    const std::optional<Outcome> outcome = match.game().outcome();
    if (match.draw_offer() == side) return ui.tr({"Offers a draw", "무승부 제안"});
    if (!outcome) return match.position().turn() == side ? turn_line(match, ui.language()) : "";
    if (side != winner(outcome->result).value_or(match.setup().player)) {
        return ending_name(outcome->ending, ui.language());
    }
    return winner(outcome->result) ? ui.tr({"Winner", "승리"}) : ui.tr({"Draw", "무승부"});
}

std::string whole_seconds(const std::string& face) {
    return face.substr(0, face.find('.'));
}

void draw_clock(Ui& ui, Rect rect, const Session& session, Color side, bool to_move) {
    const Match& match = session.match();
    const Duration left = match.clock().left(side, session.now());
    if (match.clock().running() == side) ui.redraw_in(std::min(left, until_face_changes(left)));
    const auto spoken = ui.canvas.read_as(
        rect, ui.tr({"{}'s clock, {}", "{} 시계, {}"}, color_name(side, ui.language()),
                    whole_seconds(clock_face(left))));
    const bool lit = to_move || left == 0ms;
    const Paint face =
        match.is_short_of_time(side, session.now()) ? ui.theme.danger : ui.theme.accent;
    ui.canvas.fill(rect, lit ? face : ui.theme.sunken, kControlRadius);
    ui.canvas.text(rect.inset(4, 0), clock_face(left),
                   {.size = std::min(24.F, rect.h * 0.62F),
                    .weight = Weight::Bold,
                    .color = lit ? ui.theme.on_accent : ui.theme.soft_ink,
                    .align = Align::Center,
                    .fit = Fit::Shrink,
                    .tabular = true});
}

void draw_standing(Ui& ui, Rect rect, const std::string& standing) {
    const Rect pill = rect.centered(rect.w, std::min(rect.h, 32.F));
    ui.canvas.fill(pill, ui.theme.wash(ui.theme.accent), pill.h / 2);
    ui.canvas.text(pill.inset(4, 0), standing,
                   {.size = 13,
                    .weight = Weight::Semibold,
                    .color = ui.theme.accent,
                    .align = Align::Center,
                    .fit = Fit::Shrink});
}

// From the face on its left.
void draw_speech(Ui& ui, Rect row, const std::string& line) {
    const TextStyle style{
        .size = row.h >= 30 ? 14.F : 13.F, .align = Align::Center, .fit = Fit::Shrink};
    const Rect bubble = row.cut_left(std::min(row.w, ui.canvas.text_width(line, style) + 22));
    const Paint paint = ui.layout.phone() && !ui.theme.dark ? ui.theme.card : ui.theme.sunken;
    speech_bubble(ui, bubble, paint, {-1, 0});
    ui.canvas.text(bubble.inset(8, 0), line, style);
}

void draw_name(Ui& ui, Rect row, const std::string& name, const std::string& note, float size) {
    const TextStyle soft{
        .size = 12, .color = ui.theme.soft_ink, .fit = Fit::Shrink, .tabular = true};
    const float for_note =
        note.empty() ? 0 : std::min(ui.canvas.text_width(note, soft) + 8, row.w - 28);
    const TextStyle bold{.size = size, .weight = Weight::Bold, .fit = Fit::Elide};
    row.cut_left(ui.canvas.text(Rect(row).cut_left(row.w - for_note), name, bold).w, 6);
    ui.canvas.text(row, note, soft);
}

std::optional<Quip> quip_across(Ui& ui, const LiveMatch& live, std::size_t ply) {
    const live::Company* company = live.seat().company();
    if (company == nullptr) return quip_on(live.match(), ply);
    const std::optional<Phrase> speech = company->speech(ui);
    return Quip{company->face(), speech.value_or(Phrase{"", ""}), !speech};
}

// The player has one once they have chosen it.
std::string own_face(const Ui& ui, const MatchSetup& setup, Color side) {
    const Store& store = ui.context.store;
    const bool shows =
        side == setup.player && !setup.two_players() && store.setting(kAnimalSetting);
    return shows ? Persona::of(store).animal.face() : "";
}

}  // namespace

void draw_player_card(Ui& ui, Rect rect, const LiveMatch& live, Color side, std::size_t ply) {
    const Match& match = live.match();
    const Language language = ui.language();
    const Look look = rect.w < kWideCard ? kSlimPlate : ui.layout.pick(kPlateLook);
    const bool slim = look.clock_width == 0;
    const bool is_silent =
        side == match.setup().player || (slim && live.seat().company() == nullptr);
    const auto quip = is_silent ? std::nullopt : quip_across(ui, live, ply);
    const std::string name = player_name(ui, live, side);
    const std::string note = player_note(ui, live, side);
    const std::string standing = standing_of(ui, match, side);
    const Captures captures(match.game(), side, ply);

    Rect inside = look.framed ? card(ui, rect, 10) : rect.inset(0, 2);
    const bool tall = quip && live.seat().company() == nullptr && inside.h >= kTallPlate;
    const std::string face = quip ? quip->face : own_face(ui, match.setup(), side);
    if (!face.empty() && !slim) {
        const float size = std::min(inside.h, 76.F);
        ui.canvas.sprite(face, inside.cut_left(size, 10));
    } else if (look.framed && !slim) {
        inside.cut_left(8);
    }
    if (tall) draw_speech(ui, inside.cut_top(32, 6), ui.tr(quip->line));
    const bool interjects = quip && !tall && !quip->idle;

    // A character's face says how it stands, and its words need the room.
    const bool has_clock =
        match.setup().time && ((look.framed && !slim) || !match.game().is_over());
    const bool has_pill = !has_clock && !standing.empty() && !interjects;
    const Rect corner = slim                    ? inside.cut_bottom(36, 6)
                        : has_clock || has_pill ? inside.cut_right(look.clock_width, 6)
                                                : Rect();
    const bool to_move = !match.game().is_over() && match.position().turn() == side;
    // The clock is read apart, so that the rest does not change with every second.
    if (has_clock) draw_clock(ui, corner, live.session(), side, to_move);
    std::string words = fmt::format("{} ({})", name, color_name(side, language));
    for (const std::string& part :
         {note, captures.spoken(language), standing, interjects ? ui.tr(quip->line) : ""}) {
        if (!part.empty()) words += ", " + part;
    }
    const auto spoken = ui.canvas.read_as(rect, words);
    if (has_pill) draw_standing(ui, corner, standing);

    inside = inside.centered(inside.w, std::min(inside.h, 48.F));
    if (!captures.empty()) captures.draw(ui, inside.cut_bottom(std::floor(inside.h / 2)));
    if (!interjects) return draw_name(ui, inside, name, note, look.name_size);
    draw_speech(ui, inside.centered(inside.w, std::min(inside.h - 1, 32.F)), ui.tr(quip->line));
}

}  // namespace madang::chess
