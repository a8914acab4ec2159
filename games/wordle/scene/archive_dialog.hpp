// The calendar from which any past day's word is chosen. Its days are the controls day.YYYY-MM-DD.
#pragma once

#include <functional>

#include "engine/ui/dialog.hpp"
#include "games/wordle/session/record.hpp"

namespace madang::wordle {

class ArchiveDialog final : public Dialog {
public:
    ArchiveDialog(Context& context, DayOutcomes outcomes, Date shown,
                  std::function<void(int day)> on_pick);

private:
    DialogContent content() override;
    bool on_key(const KeyPress& press) override;
    void turn_to(Date date);

    DayOutcomes outcomes_;
    Date month_;
    std::function<void(int)> on_pick_;
};

}  // namespace madang::wordle
