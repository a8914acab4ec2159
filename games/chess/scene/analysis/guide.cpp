#include "games/chess/scene/analysis/guide.hpp"

#include "games/chess/notation/san.hpp"
#include "games/chess/session/rating.hpp"
#include "games/chess/text/game_facts.hpp"

namespace madang::chess {

void Guide::update(Color side, bool is_reader) {
    const auto& positions = study_.review().positions;
    const bool whole =
        positions.size() > 1 && std::ranges::count(positions, std::optional<Evaluation>()) == 0;
    const Basis basis{side, context_.language(), whole ? positions.size() : 0,
                      study_.review_finished()};
    if (page() == Page::None) leave();
    if (basis == basis_) return;
    if (basis.positions != basis_.positions) {
        story_ = {};
        if (is_open()) open();
    }
    basis_ = basis;
    if (!whole) return telling_.cancel();
    const int rating =
        player_rating(study_.game(), side).value_or(read_rating(context_.store).now.rounded());
    const StoryRequest request =
        story_request(study_.game(), study_.review(), side, is_reader, rating, basis.language);
    rating_ = request.rating;
    telling_ =
        context_.jobs.run<tell_story>(request, [this](Story story) { take(std::move(story)); });
}

void Guide::take(Story story) {
    story_ = std::move(story);
    const auto same = std::ranges::find(story_.moments, moment_.place, &Moment::place);
    if (moment() != nullptr && same != story_.moments.end()) show(*same);
}

void Guide::turn_to(Page page, NodeId node) {
    page_ = page;
    study_.go_to(node_ = node);
}

void Guide::show(const Moment& moment) {
    if (moment.place >= study_.line().size()) return;
    moment_ = moment;
    const NodeId played = study_.line()[moment.place];
    const Node& node = study_.game().node(played);
    turn_to(Page::Moment, moment.from == node.position ? played : node.parent);
}

std::size_t Guide::place() const {
    if (page() == Page::None) return study_.place_on_line();
    return page() == Page::Moment    ? moment_.place
           : page() == Page::Summary ? 0
                                     : study_.line().size();
}

void Guide::go_on() {
    const auto next = std::ranges::upper_bound(story_.moments, place(), {}, &Moment::place);
    if (next != story_.moments.end()) return show(*next);
    page() == Page::Moment ? turn_to(Page::Ending, study_.line().back()) : open();
}

void Guide::go_back() {
    const auto next = std::ranges::lower_bound(story_.moments, place(), {}, &Moment::place);
    next == story_.moments.begin() ? open() : show(*(next - 1));
}

Remark Guide::remark() const {
    if (page() == Page::Moment) return remark_on_moment();
    if (page() == Page::Summary) {
        return {.heading = story_.moments.empty()
                               ? ""
                               : context_.tr({"{} key [moment|moments]", "주요 장면 {}개"},
                                             story_.moments.size()),
                .title = context_.tr({"How the game went", "이런 대국이었어요"}),
                .text = story_.summary.empty() ? context_.tr({"I am going through the moves.",
                                                              "한 수씩 살펴보고 있어요."})
                                               : story_.summary};
    }
    Remark remark{.title = context_.tr({"One thing to keep", "이것만 기억하세요"})};
    const auto weight = [](const Moment& each) {
        return std::pair(each.turning_point && is_fault(each.label), each.label);
    };
    if (const auto most = std::ranges::max_element(story_.moments, {}, weight);
        most != story_.moments.end()) {
        remark.text = most->title + '.';
        remark.advice = most->advice;
    }
    return remark;
}

Remark Guide::remark_on_moment() const {
    const bool fault = is_fault(moment_.label);
    const auto earlier = std::ranges::count_if(
        story_.moments, [this](const Moment& each) { return each.place < moment_.place; });
    const Phrase kind = moment_.turning_point ? Phrase{"The turning point", "승부처"}
                        : fault               ? Phrase{"A moment to learn from", "아쉬운 장면"}
                                              : Phrase{"Well played", "잘 둔 수"};
    const NodeId node = study_.line()[moment_.place];
    const Position& before = study_.game().position_before(node);
    return {
        .badge = fault ? moment_.label : Label::Best,
        .heading = context_.tr({"{} · {} of {}", "{} · {} / {}"}, context_.tr(kind), earlier + 1,
                               std::max(earlier + 1, std::ssize(story_.moments))),
        .title = moment_.title,
        .text = moment_.sentence,
        .note = context_.tr(
            fault
                ? Phrase{"About {0}% of players rated {1} would find {2}, and {3}% would play {4}.",
                         "레이팅이 {1}쯤인 사람의 약 {0}%가 {2}[을|를] 찾고, {3}%가 {4}[을|를] "
                         "둬요."}
                : Phrase{"About {0}% of players rated {1} would find {2}.",
                         "레이팅이 {1}쯤인 사람의 약 {0}%가 {2}[을|를] 찾아요."},
            std::clamp(moment_.share, 1, 99), rating_, to_san(before, moment_.best),
            std::clamp(moment_.played_share, 1, 99), to_san(before, study_.game().node(node).move)),
        .advice = moment_.advice};
}

}  // namespace madang::chess
