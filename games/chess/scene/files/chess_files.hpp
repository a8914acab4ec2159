// PGN and FEN into and out of the window. A scene owns one of these; it reads on a job, and shows
// its own dialogs and errors over that scene.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "engine/app/context.hpp"
#include "engine/ui/encoding_dialog.hpp"
#include "engine/ui/file_dialog.hpp"
#include "games/chess/notation/game_tree.hpp"

namespace madang::chess {

class GameCollection;
struct ListedGame;

class ChessFiles {
public:
    struct Actions {
        std::function<void(const Position&)> on_position;
        std::function<void(GameTree)> on_game;
        // For an on_game that pushes a scene: leaving that scene then returns to the list.
        bool keeps_list_open = false;
        // Offered for a list that has been read to its end.
        std::function<void(std::shared_ptr<const GameCollection>)> on_review_all{};
        // Has first refusal on pasted text.
        std::function<bool(std::string_view)> takes_link{};
    };

    ChessFiles(Context& context, Actions actions);
    ChessFiles(const ChessFiles&) = delete;
    ChessFiles& operator=(const ChessFiles&) = delete;

    void open_dialog();
    // These two show nothing before the next frame, so a constructor may call them.
    void open_path(const std::string& path, const std::string& encoding = {});
    void paste(std::string text);
    [[nodiscard]] bool list_is_open() const { return loading_.use_count() > 1; }

    void save(const GameTree& game);
    void save(const Position& position);
    // `write_later` is for a document that is too large to hold.
    void save_as(FileRequest::Document document,
                 const std::function<void(const std::filesystem::path&)>& write_later = {});
    void say_saved(const std::filesystem::path& path);
    void refuse(const std::string& reason);

private:
    struct Batch;
    struct Reading;

    void read_file(const std::filesystem::path& file, const Decoding& decoding);
    void choose_encoding(const StrayBytes& stray);
    void load(std::string name, Reading reading);
    void receive(Batch batch);
    void show_list();
    void open(const ListedGame& listed);

    Context& context_;
    Actions actions_;
    std::filesystem::path folder_ = ".";
    std::shared_ptr<GameCollection> loading_;  // Shared with the list that shows it.
    Job job_;
};

}  // namespace madang::chess
