#include "engine/ui/file_dialog.hpp"

#include "engine/core/unicode.hpp"
#include "engine/platform/file_chooser.hpp"
#include "engine/platform/file_draft.hpp"
#include "engine/platform/paths.hpp"
#include "engine/ui/file_browser.hpp"

namespace madang {
namespace {

namespace fs = std::filesystem;

// Stands over the game while the system's dialog is up, and offers the way round it.
class SystemDialog final : public Dialog {
public:
    SystemDialog(Context& context, FileRequest request, const fs::path& program)
        : Dialog(context), request_(std::move(request)) {
        platform::FileQuestion question{request_.title, request_.folder, request_.extensions};
        if (request_.to_save) question.name_to_save = request_.to_save->name;
        question.asks_to_replace = request_.to_save && !request_.to_save->can_be_added;
        job_ = context.jobs.in_background([this, program, question](JobLink& link) {
            link.post([this, answer = platform::choose_file(program, question, link.stop_token())] {
                take(answer);
            });
            return false;
        });
    }

private:
    DialogContent content() override {
        return {.title = request_.title,
                .text = tr({"Choose the file in the window that has just opened.",
                            "새로 열린 창에서 파일을 골라 주세요."}),
                .buttons = {{.id = "browse",
                             .label = tr({"Choose here", "여기서 고르기"}),
                             .closes = false,
                             .on_press = [this] { browse(); }},
                            {.id = "cancel", .label = tr({"Cancel", "취소"})}}};
    }

    void take(const platform::FileAnswer& answer) {
        const fs::path& path = answer.path;
        if (answer.cancelled) return close();
        if (path.empty() || request_.can_add_to(path)) return browse(path);

        // The system has asked about replacing this very name. Anything else, such as a name that
        // still needs its extension or a failure to report, is the browser's work.
        const auto& document = request_.to_save;
        const auto written = [&] {
            return document->written_later || write_file_atomically(path, document->content);
        };
        if (document && !(request_.lists(path) && written())) return browse(path);
        close();
        request_.on_done(path);
    }

    void browse(const fs::path& chosen = {}) {
        context().scenes.replace(*this, std::make_unique<FileBrowser>(context(), request_, chosen));
    }

    FileRequest request_;
    Job job_;
};

// Waits for a browser's own dialog, which may not open without a press, or never say it closed.
class PickDialog final : public Dialog {
public:
    PickDialog(Context& context, FileRequest request)
        : Dialog(context), request_(std::move(request)) {
        pick();
    }

private:
    DialogContent content() override {
        return {
            .title = request_.title,
            .text = tr({"Choose a file on this device. It is not sent anywhere.",
                        "이 기기에 있는 파일을 골라 주세요. 파일은 기기 밖으로 나가지 않아요."}),
            .buttons = {{.id = "cancel", .label = tr({"Cancel", "취소"})},
                        {.id = "pick",
                         .label = tr({"Choose…", "파일 고르기…"}),
                         .primary = true,
                         .closes = false,
                         .on_press = [this] { pick(); }}}};
    }

    void pick() const { platform::pick_file(request_.extensions); }

    void on_update() override {
        const auto answer = platform::take_picked_file();
        if (!answer) return;
        close();
        if (!answer->cancelled) request_.on_done(answer->path);
    }

    FileRequest request_;
};

void download(Context& context, const FileRequest& request, const fs::path& folder) {
    const FileRequest::Document& document = *request.to_save;
    const fs::path file = folder / path_from(document.name);
    if (!document.written_later) {
        if (const auto written = write_file_atomically(file, document.content); !written) {
            return show_message(context, request.title,
                                describe(written.error(), context.language()));
        }
    }
    request.on_done(file);
}

}  // namespace

bool FileRequest::lists(const fs::path& path) const {
    return std::ranges::count(extensions, ascii_lower(path_text(path.extension()))) != 0;
}

bool FileRequest::can_add_to(const fs::path& path) const {
    std::error_code ignored;
    return to_save && to_save->can_be_added && fs::is_regular_file(path, ignored);
}

std::optional<fs::path> system_file_dialog() {
    return platform::find_file_chooser();
}

void ask_for_file(Context& context, FileRequest request, const std::optional<fs::path>& program) {
    if (const auto downloads = platform::download_folder()) {
        if (request.to_save) return download(context, request, *downloads);
        return context.scenes.open<PickDialog>(context, std::move(request));
    }
    if (program) return context.scenes.open<SystemDialog>(context, std::move(request), *program);
    context.scenes.open<FileBrowser>(context, std::move(request));
}

}  // namespace madang
