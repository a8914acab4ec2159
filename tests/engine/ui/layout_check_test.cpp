#include "engine/ui/dialog.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/stage/stage.hpp"

namespace madang::testing {

TEST_CASE("the layout check finds what runs off the side of a scrolling view") {
    Stage stage;
    const Body too_wide = [](Ui& ui, Rect& flow) {
        const Rect row = flow.cut_top(40).moved({flow.w, 0});
        ui.canvas.text(row, "a long way out");
        ui.control({.id = "astray", .rect = row});
        flow.cut_top(2000);
    };
    show_dialog(stage.context(), {.title = "Title", .body = too_wide});
    stage.settle();
    CHECK_THAT(stage.layout_faults(), ContainsSubstring("at the side: a long way out") &&
                                          ContainsSubstring("at the side: astray"));
}

}  // namespace madang::testing
