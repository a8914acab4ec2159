// The shell over the real screens. Tabs take each other's place, except that a play screen which
// has been opened stays under them: it keeps its view, and Back leads to it.
#pragma once

#include "games/chess/library/fetcher.hpp"
#include "games/chess/library/librarian.hpp"
#include "games/chess/openings/scene/line_news.hpp"
#include "games/chess/scene/play/play_screen.hpp"
#include "games/chess/session/backlog.hpp"
#include "games/common/scene/game_module.hpp"

namespace madang::chess {

class WindowShell final : public Shell {
public:
    // Its screens share it, so it is made with std::make_shared.
    explicit WindowShell(Context& context, std::filesystem::path engine = {});

    // Screens for the caller to put on the stack.
    [[nodiscard]] std::unique_ptr<PlayScreen> play_screen_for(Session session);
    [[nodiscard]] Opened review_of(AnalysisSetup setup);
    [[nodiscard]] Opened review_of(const SavedGame& saved, AnalysisSetup setup = {});

    [[nodiscard]] Context& context() const override { return context_; }
    [[nodiscard]] const std::filesystem::path& engine() const override { return engine_; }
    ChessFiles& files() override { return files_; }
    void open_file(const std::string& path, const std::string& encoding) override;

    void show(ChessTab tab) override;
    void find_games(const Position& position) override;
    void review(AnalysisSetup setup) override;
    void review(GameId game, Color side, int ply) override;
    void ask_about_help(const EngineLook& look, Action go_on) override;
    void practise(Course course) override;
    void ask_for_new_game(std::optional<Position> from) override;
    void start(const MatchSetup& setup) override;

private:
    void enter(ChessScreen& screen) override { screens_.push_back(&screen); }
    void leave(ChessScreen& screen) override { std::erase(screens_, &screen); }
    bool may_show(const ChessScreen& screen, const EngineLook& look,
                  const std::function<bool()>& step_back) override;
    void tell_news(Ui& ui) override;

    template <class Kind>
    [[nodiscard]] Kind* find() const;
    // The one on the play screen, or the one that would be.
    [[nodiscard]] Session session() const;
    // False if the look is no help. Otherwise the player is asked or, for a live game, refused.
    bool object_to(const EngineLook& look, const Action& on_taken, const Action& turn_away);
    void resign_what_is_at_stake();
    void begin(const MatchSetup& setup);
    void close_tabs();
    void show_review_tab();
    void show_games_tab(std::string_view query);
    // False if the text holds no link to a game or a study.
    bool open_link(std::string_view text);
    void open_fetched(const LichessLink& link, const std::string& pgn);
    void open_position(const Position& position);
    void review(GameId game, const AnalysisSetup& setup);
    void show_review(Opened screen);

    Context& context_;
    std::filesystem::path engine_;
    ChessFiles files_;
    Backlog backlog_;
    Fetcher fetcher_{context_.store, context_.clock, backlog_};
    Librarian librarian_{context_.store, context_.jobs};
    LineNews line_news_{context_.store};
    std::vector<ChessScreen*> screens_;  // From the bottom of the stack.
    // Opens again what the Review tab last showed, until the player goes back to Play.
    Action review_again_;
    std::weak_ptr<const Action> question_;  // About help, for as long as it is open.
    Job looking_;                           // At the mistakes of a course that is about to open.
};

}  // namespace madang::chess
