#include "engine/ui/file_browser.hpp"

#include "engine/core/unicode.hpp"
#include "engine/platform/encoding.hpp"
#include "engine/platform/file_draft.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/places.hpp"
#include "engine/ui/encoding_dialog.hpp"

namespace madang {
namespace {

namespace fs = std::filesystem;

constexpr float kRowHeight = 36;
// A larger folder would stall the window; any file in it can still be typed.
constexpr int kMostScanned = 20'000;

fs::path home_folder() {
    return platform::home_folder().value_or("/");
}

fs::path resolve(std::string_view typed, const fs::path& folder) {
    const fs::path path = path_from(typed);
    if (typed == "~") return home_folder();
    if (*path.begin() == "~") return home_folder() / path_from(typed.substr(2));
    // Joined to a folder, \\server\share would land on that folder's drive.
    return path.has_root_directory() ? path : folder / path;
}

// The end of a path says more than its start.
std::string tail_that_fits(Ui& ui, std::string path, float width, const TextStyle& style) {
    constexpr char kSlash = fs::path::preferred_separator;
    while (ui.canvas.text_width(path, style) > width) {
        const std::size_t slash = path.find(kSlash, path.find(kSlash) + 1);
        if (slash == std::string::npos) break;
        path.replace(0, slash, "…");
    }
    return path;
}

}  // namespace

FileBrowser::FileBrowser(Context& context, FileRequest request, const fs::path& chosen)
    : Dialog(context), request_(std::move(request)) {
    enter(request_.folder);
    if (folder_.empty()) enter(home_folder());
    if (!chosen.empty()) {
        name_.set_text(path_text(chosen));
        after(0ms, [this] { submit(); });
    } else if (request_.to_save) {
        name_.set_text(request_.to_save->name);
        name_.buffer().select({0, request_.to_save->name.rfind('.')});
    }
}

DialogContent FileBrowser::content() {
    const bool saving = request_.to_save.has_value();
    const auto body = [this](Ui& ui, Rect& flow) {
        const float room = body_room(ui) - 2 * ui.layout.control - 64;
        draw_place(ui, flow.cut_top(ui.layout.control, 8));
        draw_entries(ui, flow.cut_top(std::clamp(room, 3 * kRowHeight, 9 * kRowHeight), 8));
        draw_name(ui, flow);
    };
    return {.title = request_.title,
            .width = 600,
            .body = body,
            .buttons = {{.id = "cancel", .label = tr({"Cancel", "취소"})},
                        {.id = "accept",
                         .label = adding_.running() ? tr({"Adding…", "추가 중…"})
                                  : saving          ? tr({"Save", "저장"})
                                                    : tr({"Open", "열기"}),
                         .primary = true,
                         .enabled = !trim(name_.text()).empty() && !adding_.running(),
                         .closes = false,
                         .on_press = [this] { submit(); }}}};
}

bool FileBrowser::on_key(const KeyPress& press) {
    if (press.key != Key::Up && press.key != Key::Down) return false;
    if (!entries_.empty()) set_focus("files");
    return !entries_.empty();
}

void FileBrowser::draw_place(Ui& ui, Rect row) {
    button(ui, row.cut_left(row.h, 12),
           {.id = "up",
            .label = tr({"The folder above", "상위 폴더"}),
            .icon = "left",
            .enabled = folder_.has_relative_path(),
            .on_press = [this] { enter(folder_.parent_path()); }});
    Button home{
        .id = "home", .label = tr({"Home", "홈"}), .on_press = [this] { enter(home_folder()); }};
    const Rect place = row.cut_right(button_width(ui, home), 12);
    button(ui, place, std::move(home));
    const TextStyle style{.size = 14, .weight = Weight::Semibold, .fit = Fit::Elide};
    ui.canvas.text(row, tail_that_fits(ui, printable(path_text(folder_), 1000), row.w, style),
                   style);
}

void FileBrowser::draw_entries(Ui& ui, Rect area) {
    ui.canvas.outline(area, ui.theme.line, kControlRadius);
    if (entries_.empty()) {
        return empty_note(
            ui, area,
            tr({"No folders or suitable files here.", "여기에는 열 수 있는 파일이 없어요."}));
    }
    const auto draw_row = [&](Rect row, int index) {
        const Entry& entry = entries_[static_cast<std::size_t>(index)];
        icon(ui, row.cut_left(40), entry.is_folder ? "folder" : "file",
             entry.is_folder ? ui.theme.accent : ui.theme.soft_ink);
        ui.canvas.text(row, printable(entry.name, 255), {.size = 14, .fit = Fit::Elide});
    };
    area = area.inset(4);
    area.cut_right(12);
    list_.draw(ui, area,
               {.id = "files",
                .count = static_cast<int>(entries_.size()),
                .height = ui.layout.target(kRowHeight),
                .draw = draw_row,
                .on_open =
                    [this](int index) {
                        if (index < std::ssize(entries_))
                            pick(entries_[static_cast<std::size_t>(index)]);
                    },
                .name = tr({"Files", "파일"})});
}

void FileBrowser::draw_name(Ui& ui, Rect& flow) {
    name_.draw(ui, flow.cut_top(ui.layout.control, 8),
               {.id = "name",
                .placeholder = tr({"File name or path", "파일 이름이나 경로"}),
                .focus = Focus::Default,
                .on_change = [this] { problem_.clear(); },
                .on_submit = [this] { submit(); }});
    if (!problem_.empty()) paragraph(ui, flow, problem_, {.size = 13, .color = ui.theme.danger}, 0);
}

void FileBrowser::enter(const fs::path& folder) {
    std::error_code error;
    const fs::path real = platform::full_path(folder);
    fs::directory_iterator item(real, error);
    if (error) {
        problem_ = describe(FileError{FileFault::Unreadable, folder, error}, context().language());
        return;
    }
    folder_ = real;
    problem_.clear();
    entries_.clear();
    for (int seen = 0; item != fs::directory_iterator() && seen < kMostScanned; ++seen) {
        Entry entry{path_text(item->path().filename()), item->is_directory(error)};
        const bool wanted =
            entry.is_folder || (request_.lists(item->path()) && item->is_regular_file(error));
        if (wanted && !entry.name.starts_with('.')) entries_.push_back(std::move(entry));
        item.increment(error);
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& e) { return std::pair(!e.is_folder, ascii_lower(e.name)); });
    if (!folder_.has_relative_path()) list_other_drives();
    list_.select(0);
}

// Nothing is above a root, so that is where the other roots are offered.
void FileBrowser::list_other_drives() {
    auto place = entries_.begin();
    for (const fs::path& drive : platform::drives()) {
        if (drive != folder_) place = std::next(entries_.insert(place, {path_text(drive), true}));
    }
}

void FileBrowser::pick(const Entry& entry) {
    if (entry.is_folder) return enter(folder_ / path_from(entry.name));
    if (!request_.to_save) return finish(folder_ / path_from(entry.name));
    name_.set_text(entry.name);
    set_focus("name");
}

void FileBrowser::submit() {
    const std::string_view typed = trim(name_.text());
    if (typed.empty() || adding_.running()) return;
    const fs::path path = resolve(typed, folder_);
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        enter(path);
        name_.set_text(request_.to_save ? request_.to_save->name : "");
    } else if (request_.to_save) {
        save_as(path);
    } else if (fs::exists(path, ignored)) {
        finish(path);
    } else {
        problem_ = describe(FileError{FileFault::Missing, path}, context().language());
    }
}

void FileBrowser::save_as(fs::path path) {
    if (!request_.lists(path)) path += path_from(request_.to_save->name).extension();
    std::error_code ignored;
    if (!fs::exists(path, ignored)) return write(path);
    const bool can_add = request_.can_add_to(path);
    DialogContent question{
        .title = can_add ? tr({"Add to the file?", "파일 끝에 추가할까요?"})
                         : tr({"Replace the file?", "파일을 덮어쓸까요?"}),
        .text = tr(
            can_add
                ? Phrase{"“{}” already exists. Adding keeps what it holds now; replacing loses it.",
                         "“{}” 파일이 이미 있어요. 끝에 추가하면 원래 내용이 남고, 덮어쓰면 "
                         "사라져요."}
                : Phrase{"“{}” already exists. What it holds now will be lost.",
                         "“{}” 파일이 이미 있어요. 덮어쓰면 원래 내용은 사라져요."},
            printable(path_text(path.filename()))),
        .buttons = {{.id = "cancel", .label = tr({"Cancel", "취소"})},
                    {.id = "confirm",
                     .label = tr({"Replace", "덮어쓰기"}),
                     .primary = !can_add,
                     .on_press = [this, path] { write(path); }}}};
    if (can_add) {
        question.buttons.push_back({.id = "append",
                                    .label = tr({"Add", "추가"}),
                                    .primary = true,
                                    .on_press = [this, path] { append(path, {}); }});
    }
    show_dialog(context(), std::move(question));
}

void FileBrowser::append(const fs::path& path, const std::string& encoding) {
    const auto take = [this, path](const tl::expected<void, AppendError>& added) {
        if (added) return finish(path);
        if (const auto* stray = std::get_if<StrayBytes>(&added.error())) {
            return ask_for_encoding(context(), *stray, [this, path](const Decoding& chosen) {
                append(path, chosen.encoding.empty() ? kWestern : chosen.encoding);
            });
        }
        problem_ = describe(std::get<FileError>(added.error()), context().language());
    };
    problem_.clear();
    adding_ = context().jobs.in_background(
        [take, path, text = request_.to_save->content, encoding](JobLink& link) {
            link.post([take, added = append_text_file(path, text, encoding, link.stop_token())] {
                take(added);
            });
            return false;
        });
}

void FileBrowser::write(const fs::path& path) {
    if (request_.to_save->written_later) return finish(path);
    const auto written = write_file_atomically(path, request_.to_save->content);
    if (written) return finish(path);
    problem_ = describe(written.error(), context().language());
}

void FileBrowser::finish(const fs::path& path) {
    close();
    request_.on_done(path);
}

}  // namespace madang
