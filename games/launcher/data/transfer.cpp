#include "games/launcher/data/transfer.hpp"

#include "engine/core/text_file.hpp"
#include "engine/platform/paths.hpp"

namespace madang::launcher {
namespace {

constexpr std::size_t kImportLimit = 256 * kMebibyte;

bool is_store_file(const Store& store, const std::filesystem::path& file) {
    std::error_code absent;
    for (const char* name : {"madang.db", "madang.db-wal", "madang.db-shm"}) {
        if (std::filesystem::equivalent(file, store.folder() / name, absent)) return true;
    }
    return false;
}

}  // namespace

Transferred export_to(const Store& store, const std::filesystem::path& file, Language language) {
    if (is_store_file(store, file)) {
        return tl::unexpected(
            tr(language,
               {"'{}' is the saved data itself. Export to another name.",
                "'{}' 파일은 저장 데이터 원본입니다. 다른 이름으로 내보내 주세요."},
               path_text(file)));
    }
    const auto exported = store.export_json();
    if (!exported) return tl::unexpected(describe(exported.error(), language));
    const auto written = write_file_atomically(file, exported->json);
    if (!written) return tl::unexpected(describe(written.error(), language));
    return describe_export(*exported, file, language);
}

std::string describe_export(const Exported& exported, const std::filesystem::path& file,
                            Language language) {
    const std::string left_out = omissions(exported, language);
    return tr(language, {"Exported {} [game|games] to {}.", "게임 {}개를 {} 파일로 내보냈습니다."},
              with_commas(exported.games), path_text(file)) +
           (left_out.empty() ? "" : " " + left_out);
}

Transferred import_from(Store& store, const std::filesystem::path& file, Language language) {
    // Closing a second handle on the file would also drop SQLite's locks on it.
    if (is_store_file(store, file)) {
        return tl::unexpected(
            tr(language, {"'{}' is the saved data itself.", "'{}' 파일은 저장 데이터 원본입니다."},
               path_text(file)));
    }
    const auto text = read_text_file(file, kImportLimit);
    std::error_code absent;
    const bool may_be_backup = !text && text.error().fault == FileFault::Binary &&
                               std::filesystem::is_regular_file(file, absent);
    if (!text && !may_be_backup) return tl::unexpected(describe(text.error(), language));

    const auto report = text ? store.import_json(*text) : store.import_backup(file);
    if (report) return describe(*report, language);
    return tl::unexpected(
        tr(language,
           {"Nothing was imported from '{}'. {}", "'{}'에서 아무것도 가져오지 않았습니다. {}"},
           path_text(file), describe(report.error(), language)));
}

std::string omissions(const Exported& exported, Language language) {
    if (exported.unreadable_games == 0) return {};
    return tr(language,
              {"{} [game was|games were] unreadable and left out.",
               "읽을 수 없는 게임 {}개는 제외했습니다."},
              exported.unreadable_games);
}

}  // namespace madang::launcher
