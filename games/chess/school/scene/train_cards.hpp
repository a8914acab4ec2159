// The cards of the Train tab.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/school/session/course.hpp"

namespace madang::chess {

struct TrainPage {
    const SchoolRecord& record;
    Glicko rating{};
    MistakeQueue mistakes;
    std::optional<Task> first_mistake;
    bool daily_done = false;
    const Lesson* next = nullptr;
    std::size_t chapter = 0;  // The one that is open.
    std::function<void(Course)> on_course;
    ByColor<int> lines_due{};  // In the repertoires.
    std::function<void(Color)> on_lines{};
};

// "lines.white" and "lines.black", while they have something due.
void draw_due_lines(Ui& ui, Rect& flow, const TrainPage& page);
// The controls are "practise", "rated", "daily", "streak" and "rush".
void draw_practice(Ui& ui, Rect& flow, const TrainPage& page);
// "chapter.ID", and of the open one "lesson.ID" and "continue". It is in path.cpp.
void draw_path(Ui& ui, Rect& flow, TrainPage& page);
// "theme.KEY".
void draw_themes(Ui& ui, Rect& flow, const TrainPage& page);

}  // namespace madang::chess
