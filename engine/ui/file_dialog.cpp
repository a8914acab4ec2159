#include "engine/ui/file_dialog.hpp"

#include "engine/core/child_process.hpp"
#include "engine/core/environment.hpp"
#include "engine/core/text_file.hpp"
#include "engine/core/unicode.hpp"
#include "engine/ui/file_browser.hpp"

namespace madang {
namespace {

namespace fs = std::filesystem;

constexpr int kCancelledStatus = 1;
constexpr Duration kLongestWait = 12h;

Launch launch_for(const fs::path& program, const FileRequest& request) {
    std::error_code ignored;
    const fs::path folder = fs::weakly_canonical(request.folder, ignored);
    const std::string start = (folder / (request.to_save ? request.to_save->name : "")).string();
    std::string patterns;
    for (const std::string& extension : request.extensions) {
        patterns += (patterns.empty() ? "*" : " *") + extension + " *" + ascii_upper(extension);
    }
    if (program.filename() == "kdialog") {
        const char* mode = request.to_save ? "--getsavefilename" : "--getopenfilename";
        return {program, {"--title", request.title, mode, start, patterns}};
    }
    Launch launch{program,
                  {"--file-selection", "--title=" + request.title, "--filename=" + start,
                   "--file-filter=" + patterns}};
    if (request.to_save)
        launch.arguments.insert(launch.arguments.end(), {"--save", "--confirm-overwrite"});
    return launch;
}

// Stands over the game while the system's dialog is up, and offers the way round it.
class SystemDialog final : public Dialog {
public:
    SystemDialog(Context& context, FileRequest request, const fs::path& program)
        : Dialog(context), request_(std::move(request)) {
        job_ = context.jobs.start([this, launch = launch_for(program, request_)](JobLink& link) {
            const auto result =
                run_process(launch, {}, deadline_in(kLongestWait), link.stop_token());
            link.post(
                [this, answer = result.value_or(ProcessResult{.status = -1})] { take(answer); });
        });
    }

private:
    DialogContent content() override {
        const std::string text = tr({"Choose the file in the window that has just opened.",
                                     "새로 열린 창에서 파일을 골라 주세요."});
        return {.title = request_.title,
                .body = [text](Ui& ui, Rect& flow) { paragraph(ui, flow, text); },
                .buttons = {{.id = "browse",
                             .label = tr({"Choose here", "여기서 고르기"}),
                             .closes = false,
                             .on_press = [this] { browse(); }},
                            {.id = "cancel", .label = tr({"Cancel", "취소"})}}};
    }

    void take(const ProcessResult& answer) {
        if (answer.status == kCancelledStatus) return close();
        const fs::path path = answer.output.substr(0, answer.output.find('\n'));
        if (answer.status != 0 || path.empty()) return browse();
        // The system has asked about replacing this very name. Anything else, such as a name that
        // still needs its extension or a failure to report, is the browser's work.
        const auto& document = request_.to_save;
        if (document && !(request_.lists(path) && write_file_atomically(path, document->content))) {
            return browse(path);
        }
        close();
        request_.on_done(path);
    }

    void browse(const fs::path& chosen = {}) {
        context().scenes.replace(*this, std::make_unique<FileBrowser>(context(), request_, chosen));
    }

    FileRequest request_;
    Job job_;
};

}  // namespace

bool FileRequest::lists(const fs::path& path) const {
    return std::ranges::count(extensions, ascii_lower(path.extension().string())) != 0;
}

std::optional<fs::path> system_file_dialog() {
    const std::string desktop = environment_variable("XDG_CURRENT_DESKTOP");
    if (desktop.empty() || environment_variable("SDL_VIDEODRIVER") == "dummy") return std::nullopt;
    const auto zenity = find_program("zenity");
    const auto kdialog = find_program("kdialog");
    return kdialog && (!zenity || desktop == "KDE") ? kdialog : zenity;
}

void ask_for_file(Context& context, FileRequest request, const std::optional<fs::path>& program) {
    if (program) return context.scenes.open<SystemDialog>(context, std::move(request), *program);
    context.scenes.open<FileBrowser>(context, std::move(request));
}

}  // namespace madang
