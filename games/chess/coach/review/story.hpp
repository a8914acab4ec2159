// A review told to one player: how the game went, and the few moments that decided it.
#pragma once

#include "engine/core/task.hpp"
#include "games/chess/coach/review/verdict.hpp"

namespace madang::chess {

struct Moment {
    // An arrow, or with both squares alike a ring.
    struct Mark {
        enum class Kind : std::uint8_t {
            Threat,  // The opponent's reply.
            Better,  // The move to find.
            Aim,     // What that move bears on, and the pieces at stake.
        };

        Kind kind = Kind::Aim;
        Square from = Square::None;
        Square to = Square::None;
    };

    // In Review::positions and reviewed_nodes(), of the position that the move led to.
    std::size_t place = 0;
    Label label = Label::Good;   // No fault for a move that is praised.
    bool turning_point = false;  // Of one moment at most.
    std::string title;           // "43. Kd2 loses your knight"
    std::string sentence;
    std::string advice;  // One thing to do next time.
    // The marks are drawn on `from`, and the line is played from it. That is the position after the
    // move if the line punishes it, and otherwise the one before.
    Position from;
    std::vector<Move> line;
    std::vector<Mark> marks;
    Move best{};
    // Of players with the rating, in per cent: how many would find `best`, and make the fault.
    int share = 0;
    int played_share = 0;
};

struct Story {
    std::string summary;
    // In the order of play: three to five, unless the game is too short or too plain for that.
    std::vector<Moment> moments;
};

// What a story is made from, as a task's request.
struct StoryRequest {
    Position start;
    std::vector<Move> moves;
    Result result = Result::Unfinished;
    Review review;
    Color side = Color::White;
    bool is_reader = true;  // Whether that side is "you".
    int rating = 1500;
    Language language;
};

StoryRequest story_request(const GameTree& game, Review review, Color side, bool is_reader,
                           int rating, Language language);

// Empty while the review has gaps, which its first quick pass closes. It consults the human model
// for a tenth of a second or so, and therefore runs as a task.
Story story_of(const StoryRequest& request);
inline void tell_story(const StoryRequest& request, Reply<Story>& reply) {
    reply.send(story_of(request));
}

}  // namespace madang::chess
