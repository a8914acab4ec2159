// Chooses the variant of the next game.
#pragma once

#include <functional>

#include "engine/ui/dialog.hpp"
#include "games/baseball/rules/code.hpp"

namespace madang::baseball {

class NewGameDialog final : public Dialog {
public:
    NewGameDialog(Context& context, Variant variant, std::function<void(Variant)> on_start);

private:
    DialogContent content() override;
    void draw_choices(Ui& ui, Rect& flow);

    Variant variant_;
    std::function<void(Variant)> on_start_;
};

}  // namespace madang::baseball
