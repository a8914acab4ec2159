#include "engine/ui/scroll_view.hpp"

#include "engine/ui/control_set.hpp"
#include "engine/ui/widgets.hpp"

namespace madang {
namespace {

constexpr float kLine = 56;
constexpr float kBarLane = 12;
constexpr float kShortestThumb = 28;

}  // namespace

void ScrollView::draw(Ui& ui, const std::string& id, Rect rect, const Body& body) {
    draw(ui, id, rect, ui.measure(rect.w, body), [&](Rect content) { ui.flow(content, body); });
}

void ScrollView::draw(Ui& ui, const std::string& id, Rect rect, float height,
                      const std::function<void(Rect)>& content, bool focusable) {
    page_ = rect.h;
    range_ = height > rect.h + 0.5F ? height - rect.h : 0;
    if (const auto span = std::exchange(wanted_, std::nullopt)) {
        offset_ = std::min(std::max(offset_, span->bottom - rect.h), span->top);
    }
    offset_ += glide_.advance(ui.now());
    if (offset_ <= 0 || offset_ >= range_) glide_.stop();
    if (glide_.moving()) ui.keep_moving();
    offset_ = std::clamp(offset_, 0.F, range_);
    if (range_ > 0) {
        ui.control({.id = id,
                    .rect = rect,
                    .focus = focusable ? Focus::ByKeys : Focus::Never,
                    .on_wheel = [this](float steps) { scroll_by(steps * kLine); },
                    .on_key = [this](const KeyPress& press) { return handle(press); },
                    .on_swipe = [this, &clock = ui.context.clock](
                                    Swipe swipe) { return follow(swipe, clock.now()); },
                    .spoken = {.role = focusable ? Role::Area : Role::Silent,
                               .name = ui.tr({"Scrolling page", "스크롤 영역"})}});
    }
    const std::size_t first_control = ui.controls().all().size();
    {
        const auto clip = ui.canvas.clipped(rect.inset(-kBarLane, 0));
        content({rect.x, rect.y - ui.canvas.snap(offset_), rect.w, std::max(height, rect.h)});
    }
    follow_focus(ui, rect, first_control);
    if (range_ > 0) draw_bar(ui, id, rect);
}

void ScrollView::follow_focus(Ui& ui, Rect rect, std::size_t first_control) {
    const PlacedControl* focused = ui.controls().focused();
    const auto inside = ui.controls().all().subspan(first_control);
    if (!ui.controls().focus_just_moved() || focused == nullptr || focused < inside.data()) return;
    const float top = focused->rect.y - ui.canvas.to_window(rect).y + offset_;
    reveal(top - 8, top + focused->rect.h + 8);
    ui.keep_moving();
}

void ScrollView::draw_bar(Ui& ui, const std::string& id, Rect rect) {
    // A phone's margin may be narrower than the lane.
    const float overhang = ui.canvas.to_window(rect).right() + kBarLane - ui.bounds().right();
    const Rect lane{rect.right() - std::clamp(overhang, 0.F, kBarLane), rect.y, kBarLane, rect.h};
    const float length = std::max(kShortestThumb, rect.h * rect.h / (rect.h + range_));
    const float travel = std::max(1.F, rect.h - length);
    const float top = travel * offset_ / range_;
    const auto drag = [=, this, lane_top = ui.canvas.to_window(lane).y](const Pointer& pointer) {
        if (pointer.button != MouseButton::Left || pointer.action == Pointer::Action::Cancel)
            return;
        const float at = pointer.position.y - lane_top;
        if (pointer.action == Pointer::Action::Down) {
            grab_ = at >= top && at < top + length ? at - top : length / 2;
        }
        offset_ = (at - grab_) / travel * range_;
    };
    const ControlState state = ui.control({.id = id + ".bar",
                                           .rect = lane,
                                           .focus = Focus::Never,
                                           .on_pointer = drag,
                                           .intangible = ui.touch(),
                                           .spoken = {Role::Silent}});
    ui.canvas.fill({lane.x + 6, lane.y + top, 5, length},
                   ui.theme.soft_ink.faded(state.hovered ? 0.8F : 0.4F), 2.5F);
}

bool ScrollView::follow(Swipe swipe, Instant now) {
    const bool was_rushing = glide_.rushing();
    glide_.stop();
    if (swipe.phase == Swipe::Phase::Lift) glide_.let_go(now);
    if (swipe.phase == Swipe::Phase::Move) glide_.push(now, -swipe.distance);
    scroll_by(-swipe.distance);
    return was_rushing;
}

bool ScrollView::scroll_by(float distance) {
    const float before = std::clamp(offset_, 0.F, range_);
    offset_ = std::clamp(before + distance, 0.F, range_);
    return offset_ != before;
}

bool ScrollView::handle(const KeyPress& press) {
    switch (press.key) {
    case Key::Up: return scroll_by(-kLine);
    case Key::Down: return scroll_by(kLine);
    case Key::PageUp: return scroll_by(-page_ * 0.9F);
    case Key::PageDown: return scroll_by(page_ * 0.9F);
    case Key::Home: return scroll_by(-kFarEnd);
    case Key::End: return scroll_by(kFarEnd);
    default: return false;
    }
}

void ListView::draw(Ui& ui, Rect rect, const Rows& rows) {
    count_ = rows.count;
    row_height_ = rows.height;
    page_ = std::max(1, static_cast<int>(rect.h / rows.height));
    selected_ = std::clamp(selected_, 0, std::max(0, count_ - 1));
    const auto open = [this, on_open = rows.on_open](int index) {
        selected_ = index;
        if (on_open) on_open(index);
    };
    const ControlState list =
        ui.control({.id = rows.id,
                    .rect = rect,
                    .enabled = count_ > 0,
                    .focus = rows.focus,
                    .own_ring = true,
                    .on_key =
                        [this, open](const KeyPress& press) {
                            if (press.key != Key::Enter && press.key != Key::Space)
                                return handle(press);
                            open(selected_);
                            return true;
                        },
                    .spoken = {.role = Role::Area,
                               .name = rows.name,
                               .value = ui.tr({"{} [item|items]", "{}개"}, count_),
                               .cursor = rows.id + "." + std::to_string(selected_)}});

    const auto draw_rows = [&](Rect content) {
        const Rect reach = ui.within_reach(rect);
        const auto index_at = [&](float y) {
            return static_cast<int>((y - content.y) / rows.height);
        };
        const int end = std::min(count_, index_at(reach.bottom()) + 1);
        for (int i = std::max(0, index_at(reach.y)); i < end; ++i) {
            const float top = content.y + rows.height * static_cast<float>(i);
            const Rect row{rect.x, top, rect.w, rows.height};
            const ControlState state = ui.control({.id = rows.id + "." + std::to_string(i),
                                                   .rect = row,
                                                   .focus = Focus::Never,
                                                   .on_press = [open, i] { open(i); },
                                                   .on_reach = [this, i] { select(i); }});
            const bool current = list.ring && i == selected_;
            if (state.hovered || current) {
                const Color face = touched(ui, ui.theme.sunken, {.pressed = state.pressed});
                ui.canvas.fill(row, face, kControlRadius);
            }
            if (current) ui.canvas.outline(row, ui.theme.accent, kControlRadius, 2);
            rows.draw(row, i);
        }
    };
    scroll_.draw(ui, rows.id + ".scroll", rect, rows.height * static_cast<float>(count_), draw_rows,
                 false);
}

void ListView::select(int index) {
    selected_ = std::clamp(index, 0, std::max(0, count_ - 1));
    const float top = row_height_ * static_cast<float>(selected_);
    scroll_.reveal(top, top + row_height_);
}

bool ListView::handle(const KeyPress& press) {
    const int before = selected_;
    switch (press.key) {
    case Key::Up: select(selected_ - 1); break;
    case Key::Down: select(selected_ + 1); break;
    case Key::PageUp: select(selected_ - page_); break;
    case Key::PageDown: select(selected_ + page_); break;
    case Key::Home: select(0); break;
    case Key::End: select(count_); break;
    default: break;
    }
    return selected_ != before;
}

}  // namespace madang
