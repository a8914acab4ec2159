// The figures, chart and calendar that the result, the archive and the statistics page share.
#pragma once

#include "engine/ui/charts.hpp"
#include "games/wordle/session/record.hpp"

namespace madang::wordle {

void draw_daily_figures(Ui& ui, Rect& flow, const Record& record);
void draw_other_figures(Ui& ui, Rect& flow, const Totals& totals);
// With `latest`, that many guesses stands out from the other bars.
void draw_distribution(Ui& ui, Rect& flow, const Totals& totals,
                       std::optional<std::size_t> latest = {});

// Every day since the first, marked by its outcome, over a legend. `spec` gives the id, the month
// and the actions.
void draw_day_calendar(Ui& ui, Rect& flow, const DayOutcomes& outcomes, Calendar spec);

Body statistics_page(Context& context, BookId book);

}  // namespace madang::wordle
