#include "games/launcher/data/transfer.hpp"

#include <utility>

#include "engine/core/unicode.hpp"
#include "engine/platform/file_draft.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/text_file.hpp"
#include "engine/store/backup.hpp"
#include "engine/store/json.hpp"
#include "games/common/session/household.hpp"

namespace madang::launcher {
namespace {

constexpr TransferError::Kind kCancelled = TransferError::Kind::Cancelled;

Transferred failure(std::string sentence) {
    return tl::unexpected(std::move(sentence));
}

struct FileExport {
    FileExport(const Store& store, std::filesystem::path to, Language spoken)
        : games(store), file(std::move(to)), language(spoken) {}

    Headway step(bool cancelled) {
        if (cancelled) {
            draft.reset();
            return failure(describe(TransferError{kCancelled}, language));
        }
        if (!draft) draft.emplace(file);
        const auto piece = games.next();
        if (!piece) return failure(describe(piece.error(), language));
        if (!piece->empty() && draft->write(*piece)) return games.done();
        const auto written = draft->commit();
        if (!written) return failure(describe(written.error(), language));
        const std::string left_out = omissions(games, language);
        return tr(language,
                  {"Exported {} [game|games] to {}.", "게임 {}개를 {} 파일로 내보냈습니다.",
                   "게임 {}개를 {} 파일로 내보냈어요."},
                  with_commas(games.games()), path_text(file)) +
               (left_out.empty() ? "" : " " + left_out);
    }

    Export games;
    std::filesystem::path file;
    Language language;
    std::optional<FileDraft> draft;  // Opening a pipe may wait, so that is a step too.
};

// An export has its settings before its games.
Fields settings_in_export(std::string_view opening) {
    constexpr std::string_view kGames = "\"games\":[";
    const std::size_t games = opening.find(kGames);
    if (games == std::string_view::npos) return {};
    std::string frame(opening.substr(0, games + kGames.size()));
    frame.append(kExportMiddle).append(kExportClosing);
    return read_export_frame(frame).value_or(Fields());
}

Persona owner_of(const Fields& settings) {
    return Persona::from(field(settings, kNameSetting.key()),
                         field(settings, kAnimalSetting.key()));
}

class FileImport {
public:
    FileImport(Store& store, std::filesystem::path file, Language language, ImportOptions options)
        : store_(store),
          file_(std::move(file)),
          language_(language),
          options_(std::move(options)) {}

    Headway step(bool cancelled) {
        if (cancelled && stage_ != Stage::Merging) return refused({kCancelled});
        if (stage_ == Stage::Text) return read_text();
        return stage_ == Stage::Backup ? read_backup() : merge();
    }

private:
    enum class Stage : std::uint8_t { Text, Backup, Merging };
    // Of the whole, by the time that it takes.
    static constexpr double kReadingShare = 0.3;

    Headway read_text() {
        const bool is_first = !stream_;
        if (is_first) {
            if (!platform::file_has_arrived(file_)) return 0.0;
            auto opened = TextStream::open(file_, options_.encoding);
            if (!opened) return failure(describe(opened.error(), language_));
            stream_ = *std::move(opened);
        }
        const auto piece = stream_->next();
        if (!piece && is_first && piece.error().fault == FileFault::Binary && stream_->size()) {
            stream_.reset();
            stage_ = Stage::Backup;
            return 0.0;
        }
        if (!piece) return failure(describe(piece.error(), language_));
        if (is_first) owner_ = owner_of(settings_in_export(*piece));
        if (const auto read = games_.read_text(*piece); !read) return refused(read.error());
        if (piece->empty()) {
            stage_ = Stage::Merging;
            if (const auto stray = stream_->stray_bytes()) {
                options_.warn(describe_with_option(*stray, language_));
            }
        }
        const auto size = static_cast<double>(stream_->size().value_or(0));
        return size > 0 ? kReadingShare * static_cast<double>(stream_->bytes_read()) / size : 0;
    }

    Headway read_backup() {
        if (!platform::file_has_arrived(file_)) return 0.0;
        const auto read = games_.read_backup(file_);
        if (!read) return refused(read.error());
        if (*read >= 1) {
            owner_ = owner_of(settings_in_backup(file_));
            stage_ = Stage::Merging;
        }
        return kReadingShare * *read;
    }

    Headway merge() {
        Store* const into = options_.destination ? options_.destination(owner_) : &store_;
        if (into == nullptr) return Transferred(std::string());
        const auto merged = games_.merge_into(*into, options_.games_in_a_commit);
        if (!merged) return refused(merged.error());
        if (*merged >= 1) return describe(games_.report(), language_);
        return kReadingShare + ((1 - kReadingShare) * *merged);
    }

    [[nodiscard]] Transferred refused(const TransferError& error) const {
        constexpr Phrase kNothing{"Nothing was imported from '{}'. {}",
                                  "'{}'에서 아무것도 가져오지 않았습니다. {}",
                                  "'{}'에서 아무것도 가져오지 않았어요. {}"};
        constexpr Phrase kPart{
            "Only part of '{}' was imported; importing it again adds the rest. {}",
            "'{}'에서 일부만 가져왔어요. 다시 가져오면 나머지가 들어와요. {}"};
        const bool changed = games_.report().added + games_.report().updated > 0;
        return failure(tr(language_, changed ? kPart : kNothing, path_text(file_),
                          describe(error, language_)));
    }

    Store& store_;
    std::filesystem::path file_;
    Language language_;
    ImportOptions options_;
    Stage stage_ = Stage::Text;
    std::optional<TextStream> stream_;
    Persona owner_;
    Import games_{options_.secrets};
};

}  // namespace

Destination::Destination(const Store& player, Store* into)
    : store(into), own_name(Persona::of(player).name), has_played(player.latest({}).has_value()) {}

Store* Destination::for_games_of(const Persona& owner) {
    if (std::exchange(is_chosen, true) || owner.name.empty() ||
        folded(owner.name) == folded(own_name))
        return store;
    // A new device has nobody yet, and becomes theirs.
    if (own_name.empty() && !has_played && !Household(store->folder()).named(owner.name))
        return store;
    stranger = owner;
    return nullptr;
}

Transfer exporting(const Store& store, std::filesystem::path file, Language language) {
    return std::bind_front(&FileExport::step,
                           std::make_shared<FileExport>(store, std::move(file), language));
}

Transfer importing(Store& store, std::filesystem::path file, Language language,
                   ImportOptions options) {
    return std::bind_front(
        &FileImport::step,
        std::make_shared<FileImport>(store, std::move(file), language, std::move(options)));
}

std::string omissions(const Export& exported, Language language) {
    if (exported.unreadable_games() == 0) return {};
    return tr(language,
              {"{} [game was|games were] unreadable and left out.",
               "읽을 수 없는 게임 {}개는 제외했습니다.", "읽을 수 없는 게임 {}개는 뺐어요."},
              exported.unreadable_games());
}

}  // namespace madang::launcher
