#include "games/launcher/together/group_table.hpp"

#include "engine/ui/dialog.hpp"

namespace madang::launcher {
namespace {

constexpr float kMemberRow = 46;

std::string member_name(const group::Member& member, Language language) {
    return member.is_me ? tr(language, {"Me", "나"}) : member.persona.called(language);
}

std::string result_words(const group::Result* result, Language language) {
    if (result == nullptr) return tr(language, {"not yet", "아직"});
    std::string text = !result->solved ? tr(language, {"missed", "아쉬워요"})
                       : result->tries == 0
                           ? tr(language, {"solved", "성공"})
                           : tr(language, {"solved in {}", "{}번 만에 성공"}, result->tries);
    return result->helped ? text + tr(language, {", with help", ", 힌트 사용"}) : text;
}

// The face and the name, in the whole of `rect`.
void draw_member(Ui& ui, Rect rect, const group::Member& member) {
    ui.canvas.sprite(member.persona.animal.face(), rect.cut_left(32, 8).centered(32, 32));
    ui.canvas.text(
        rect, member_name(member, ui.language()),
        {.size = 14, .weight = member.is_me ? Weight::Bold : Weight::Regular, .fit = Fit::Elide});
}

}  // namespace

GroupTable::GroupTable(Together& together, const group::Group& group)
    : together_(together), date_(together.today().date), members_(together.members(group)) {
    const Today& today = together.today();
    for (const DailyPuzzle& puzzle : today.offered) {
        const auto has_played = [&](const group::Member& member) {
            return member.result(date_, puzzle.id()) != nullptr;
        };
        if (std::ranges::count(today.list, puzzle.id(), &DailyPuzzle::id) > 0 ||
            std::ranges::any_of(members_, has_played))
            columns_.push_back(puzzle);
    }
}

void GroupTable::draw_day(Ui& ui, Rect& flow) const {
    const int count = static_cast<int>(columns_.size());
    const float cells =
        std::min(flow.w - 104, static_cast<float>(count) * (ui.layout.phone() ? 52 : 64));
    const float gap = cells < static_cast<float>(count) * 44 ? 3 : 6;
    Rect head = flow.cut_top(30, 4);
    const Rect emblems = head.cut_right(cells);
    heading_text(ui, head.inset(2, 0), ui.tr({"Today", "오늘"}),
                 {.size = 17, .weight = Weight::Bold});
    for (int column = 0; column < count; ++column) {
        const auto rows_say_it = ui.canvas.read_as({}, {});
        draw_emblem(ui, emblems.column(column, count, gap).centered(26, 26),
                    columns_[column].emblem);
    }
    int index = 0;
    for (const group::Member& member : members_) {
        Rect row = flow.cut_top(kMemberRow);
        std::string told;
        for (const DailyPuzzle& puzzle : columns_)
            told += fmt::format("{}: {}. ", puzzle.title,
                                result_words(member.result(date_, puzzle.id()), ui.language()));
        const ControlState state = ui.control(
            {.id = fmt::format("member.{}", index++),
             .rect = row.inset(-4, 0),
             .on_press = [this, &context = ui.context, &member] { show_member(context, member); },
             .spoken = {.name = member_name(member, ui.language()), .value = told}});
        ui.canvas.fill(row.inset(-4, 0), touched(ui, ui.theme.card, state), kControlRadius);
        const Rect results = row.cut_right(cells, 4).inset(0, 7);
        draw_member(ui, row, member);
        for (int column = 0; column < count; ++column) {
            const DailyPuzzle& puzzle = columns_[column];
            draw_cell(ui, results.column(column, count, gap), member.result(date_, puzzle.id()),
                      puzzle);
        }
    }
    flow.cut_top(6);
    paragraph(ui, flow,
              ui.tr({"* With help · Finish a puzzle to see how your friends did it",
                     "* 힌트 사용 · 내가 푼 문제는 친구의 풀이도 볼 수 있어요"}),
              {.size = 12, .color = ui.theme.soft_ink}, 0);
}

void GroupTable::draw_cell(Ui& ui, Rect rect, const group::Result* result,
                           const DailyPuzzle& puzzle) const {
    if (result == nullptr) return ui.canvas.outline(rect, ui.theme.line, 8);
    const bool is_best = group::is_best(members_, *result, date_, puzzle.id());
    const Color best = ui.context.settings.color_blind ? ui.theme.accent : ui.theme.good;
    ui.canvas.fill(rect, is_best ? mix(ui.theme.card, best, 0.24F) : ui.theme.sunken, 8);
    if (is_best) ui.canvas.outline(rect, best.faded(0.55F), 8);
    const std::string star = result->helped ? "*" : "";
    const TextStyle style{
        .size = 15, .weight = Weight::Bold, .align = Align::Center, .fit = Fit::Shrink};
    if (result->solved && result->tries == 0) {
        icon(ui, rect.moved({result->helped ? -3.F : 0, 0}), "check", ui.theme.ink, 17);
        if (result->helped) ui.canvas.text(rect.centered(12, rect.h).moved({9, 0}), star, style);
        return;
    }
    ui.canvas.text(
        rect, (result->solved ? std::to_string(std::min(result->tries, 99)) : "X") + star, style);
}

void GroupTable::draw_week(Ui& ui, Rect& flow) const {
    heading_text(ui, flow.cut_top(30, 2).inset(2, 0), ui.tr({"This week", "이번 주"}),
                 {.size = 17, .weight = Weight::Bold});
    const auto most = static_cast<float>(std::max(members_.front().points, 1));
    for (const group::Member& member : members_) {
        Rect row = flow.cut_top(40);
        const std::string points = ui.tr({"{} [pt|pts]", "{}점"}, member.points);
        const auto spoken = ui.canvas.read_as(
            row,
            fmt::format("{}. {}, {}", member.rank, member_name(member, ui.language()), points));
        const bool leads = member.rank == 1 && member.points > 0;
        ui.canvas.text(row.cut_left(20, 4), std::to_string(member.rank),
                       {.size = 14,
                        .weight = Weight::Bold,
                        .color = leads ? ui.theme.warning : ui.theme.soft_ink,
                        .align = Align::Center});
        ui.canvas.text(
            row.cut_right(54, 6), points,
            {.size = 14, .weight = Weight::Semibold, .align = Align::Right, .fit = Fit::Shrink});
        meter(ui, row.cut_right(row.w * 0.45F, 8), static_cast<float>(member.points) / most,
              leads ? rgb(0xD4A017) : ui.theme.accent);
        draw_member(ui, row, member);
    }
    flow.cut_top(6);
    paragraph(ui, flow,
              ui.tr({"2 for a puzzle, 1 with help, and 1 more for the day's best",
                     "성공 2점 · 힌트를 쓰면 1점 · 그날의 1등은 1점 더"}),
              {.size = 12, .color = ui.theme.soft_ink}, 0);
}

void GroupTable::show_member(Context& context, const group::Member& member) const {
    struct Part {
        Emblem emblem;
        std::string title;
        std::string result;
        bool is_locked = false;
        Body rows;
    };
    std::vector<Part> parts;
    for (const DailyPuzzle& puzzle : columns_) {
        const group::Result* result = member.result(date_, puzzle.id());
        const auto work = result != nullptr && !result->moves.empty()
                              ? together_.judge(puzzle, result->moves)
                              : std::nullopt;
        parts.push_back({puzzle.emblem, puzzle.title, result_words(result, context.language()),
                         result != nullptr && !puzzle.done(), work ? work->rows : Body()});
    }
    std::ranges::stable_partition(parts,
                                  [](const Part& part) { return part.rows || part.is_locked; });
    const auto body = [parts](Ui& ui, Rect& flow) {
        for (const Part& part : parts) {
            Rect row = flow.cut_top(44, 6);
            {
                const auto title_says_it = ui.canvas.read_as({}, {});
                draw_emblem(ui, row.cut_left(32, 12).centered(32, 32), part.emblem);
            }
            heading_text(ui, row.cut_top(24), part.title,
                         {.weight = Weight::Bold, .fit = Fit::Shrink});
            ui.canvas.text(row, part.result, {.size = 13, .color = ui.theme.soft_ink});
            if (part.is_locked)
                callout(ui, flow,
                        ui.tr({"Finish it yourself to see how.", "나도 다 풀면 풀이가 보여요."}));
            if (part.rows) part.rows(ui, flow);
            flow.cut_top(part.rows ? 12 : 2);
        }
    };
    show_dialog(
        context,
        {.title = context.tr({"Today · {}", "{}의 오늘"}, member_name(member, context.language())),
         .body = body,
         .buttons = {{.id = "ok", .label = context.tr({"Close", "닫기"}), .primary = true}}});
}

}  // namespace madang::launcher
