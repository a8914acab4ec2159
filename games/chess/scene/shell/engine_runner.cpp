#include "games/chess/scene/shell/engine_runner.hpp"

#include "engine/core/unicode.hpp"
#include "engine/platform/paths.hpp"
#include "engine/ui/dialog.hpp"

namespace madang::chess {

class EngineRunner::LoadingNotice final : public Dialog {
public:
    LoadingNotice(Context& context, std::shared_ptr<EngineRunner*> runner)
        : Dialog(context), runner_(std::move(runner)), name_(printable((*runner_)->name())) {}

private:
    [[nodiscard]] bool wanted() const { return *runner_ != nullptr && (*runner_)->loading(); }

    void on_update() override {
        if (!wanted() && on_top()) close();
    }

    DialogContent content() override {
        const std::string text = tr({"{} is loading, which may take up to 30 seconds. Cancel, and "
                                     "the built-in engine takes over.",
                                     "{} 엔진을 불러오고 있어요. 30초까지 걸릴 수 있어요. 취소하면 "
                                     "내장 엔진이 이어받아요."},
                                    name_);
        const Action give_up = [this] {
            if (!wanted()) return;
            EngineRunner& runner = **runner_;
            runner.options_.program.clear();
            runner.seat();
            runner.begin(runner.work_);
        };
        return {.title = tr({"Starting the engine", "엔진을 시작하는 중"}),
                .text = text,
                .buttons = {{.id = "cancel", .label = tr({"Cancel", "취소"}), .on_press = give_up}},
                .on_dismiss = give_up};
    }

    std::shared_ptr<EngineRunner*> runner_;
    std::string name_;
};

void analyse_once(Engine& engine, const Inquiry& asked, Reply<SearchResult>& reply) {
    reply.send(engine.analyse({asked.situation, asked.effort}, reply.stop()));
}

EngineRunner::EngineRunner(Context& context, EngineOptions options, EngineFactory factory)
    : context_(context), options_(std::move(options)), factory_(factory) {
    seat();
}

EngineRunner::~EngineRunner() {
    *self_ = nullptr;
}

void EngineRunner::seat() {
    desk_ = context_.jobs.new_desk();
    loaded_ = program().empty();
    name_ = loaded_ ? std::string(kBuiltInEngineName) : path_text(program().filename());
}

void EngineRunner::begin(Action work) {
    cancel();
    work_ = std::move(work);
    asked_ = context_.clock.now();
    work_();
}

void EngineRunner::watch(Ui& ui) {
    constexpr Duration kUnnoticed = 1s;
    if (!loading() || self_.use_count() > 1) return;
    if (ui.now() < asked_ + kUnnoticed) return ui.redraw_in(asked_ + kUnnoticed - ui.now());
    context_.scenes.open<LoadingNotice>(context_, self_);
    ui.keep_moving();
}

void EngineRunner::hear_of(const std::string& name, const std::optional<EngineFailure>& failure) {
    loaded_ = true;
    name_ = name;
    if (!failure || std::exchange(failed_, true)) return;
    options_.program.clear();
    show_message(context_, context_.tr({"Engine problem", "엔진 문제"}),
                 describe(*failure, context_.language()));
}

}  // namespace madang::chess
