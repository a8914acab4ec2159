#include "engine/ui/ui.hpp"

#include "engine/ui/control_set.hpp"

namespace madang {

ControlState Ui::control(Control control) {
    control.rect = canvas.to_window(control.rect);
    return controls_.add({std::move(control), canvas.visible_area(), canvas.passages().size()});
}

float Ui::measure(float width, const Body& body) {
    const std::size_t count = controls_.all().size();
    const auto nothing_shows = canvas.clipped({});
    const auto nothing_is_read = canvas.read_as({}, {});
    Rect area{0, 0, width, kEndless};
    if (body) body(*this, area);
    controls_.truncate(count);
    return area.y;
}

void Ui::flow(Rect area, const Body& body) {
    area.h = kEndless;
    if (body) body(*this, area);
}

}  // namespace madang
