#include "games/common/live/scene/company.hpp"

#include "engine/ui/dialog.hpp"
#include "games/common/live/scene/host.hpp"
#include "games/common/relay/consent.hpp"
#include "games/common/relay/wording.hpp"
#include "games/common/scene/sounds.hpp"

namespace madang::live {
namespace {

// Their places are what is sent.
constexpr std::array<Phrase, kReactionCount> kReactions{{{"Hello!", "안녕!"},
                                                         {"Nice one!", "잘한다!"},
                                                         {"Oops!", "앗!"},
                                                         {"One moment", "잠깐만요"},
                                                         {"Good game!", "좋은 승부!"},
                                                         {"Thanks!", "고마워요!"}}};
constexpr Duration kSpeechTime = 4s;
constexpr Duration kBetweenReactions = 3s;
// A line that is back within this was never worth a word.
constexpr Duration kHiccup = 3s;

Phrase rematch_label(const Script& script) {
    if (script.people.mine.wants_more) return {"Waiting…", "기다리는 중…"};
    return script.people.friends.wants_more ? Phrase{"Accept", "좋아요!"}
                                            : Phrase{"Rematch", "한 판 더"};
}

}  // namespace

Company::Company(Context& context, std::shared_ptr<Table> table)
    : context_(context),
      table_(std::move(table)),
      known_(table_->companion()),
      stage_(table_->stage()) {
    table_->watch(true);
}

Company::~Company() {
    table_->watch(false);
}

std::string Company::record() const {
    const Score score = table_->running_score();
    if (score.games() == 0) return {};
    const Phrase standing = score.won > score.lost   ? Phrase{"trails {1}–{0}", "내가 {}승 {}패"}
                            : score.won < score.lost ? Phrase{"leads {1}–{0}", "내가 {}승 {}패"}
                                                     : Phrase{"level at {}–{}", "내가 {}승 {}패"};
    return context_.tr(standing, score.won, score.lost) +
           (score.drawn > 0 ? context_.tr({", {} drawn", " {}무"}, score.drawn) : "");
}

std::string Company::farewell() const {
    return context_.tr({"{} has left.", "{}[이|가] 나갔어요."}, name());
}

std::optional<Phrase> Company::trouble() const {
    if (stage_ == Table::Stage::Closed || known_.has_left) return Phrase{"Has left", "나갔어요"};
    if (stage_ == Table::Stage::Elsewhere) return kOnAnotherDevice;
    if (!is_cut_off_) return std::nullopt;
    if (table_->room().reach() == net::Reach::Limited)
        return Phrase{"Relay is busy", "서버 대기 중"};
    return table_->room().unsent() > 0 ? Phrase{"Offline: sends later", "연결되면 보내요"}
                                       : Phrase{"Offline", "연결 끊김"};
}

std::optional<Phrase> Company::speech(Ui& ui) const {
    if (cut_off_at_ && !is_cut_off_) ui.redraw_in(*cut_off_at_ + kHiccup - ui.now());
    if (spoke_at_ && ui.now() < *spoke_at_ + kSpeechTime) {
        ui.redraw_in(*spoke_at_ + kSpeechTime - ui.now());
        return kReactions.at(known_.last_reaction);
    }
    if (known_.wants_more && !known_.has_left) return Phrase{"One more?", "한 판 더 할래요?"};
    return std::nullopt;
}

bool Company::update() {
    watch_the_line();
    if (std::exchange(version_, table_->version()) == version_) return false;
    const Script::Person before = std::exchange(known_, table_->companion());
    const Instant now = context_.clock.now();
    if (known_.reactions > before.reactions) {
        if (!spoke_at_ || now - *spoke_at_ >= kBetweenReactions / 2) {
            context_.announce(name() + ": " + context_.tr(kReactions.at(known_.last_reaction)));
            context_.audio.play(sound::kKey);
        }
        spoke_at_ = now;
    }
    if (known_.wants_more && !before.wants_more) {
        context_.announce(
            context_.tr({"{} wants a rematch.", "{}[이|가] 한 판 더 하자고 해요."}, name()));
        context_.audio.play(sound::kCall);
    }
    if (known_.has_left && !before.has_left) context_.toast(farewell());
    if (std::exchange(stage_, table_->stage()) != stage_ && stage_ == Table::Stage::Elsewhere)
        context_.toast(context_.tr(kGoneOnElsewhere));
    return true;
}

void Company::watch_the_line() {
    const net::Room& room = table_->room();
    const Instant now = context_.clock.now();
    if (room.reach() <= net::Reach::Connecting) {
        if (is_cut_off_) context_.announce(context_.tr({"Connected again.", "다시 연결됐어요."}));
        cut_off_at_.reset();
        is_cut_off_ = false;
    } else if (!cut_off_at_) {
        cut_off_at_ = now;
        // The table has come from another device, or the consent was withdrawn.
        if (room.reach() == net::Reach::Unasked) with_consent(context_, room.link().relay, [] {});
    } else if (now - *cut_off_at_ >= kHiccup && !std::exchange(is_cut_off_, true)) {
        context_.toast(describe(room.reach(), room.link().relay, context_.language()));
    }
}

void Company::declare_commands(Ui& ui, Listed list, Action close) {
    ui.command("react", {"Say something", "한마디 하기"}, [this] { offer_reactions(); })
        .on_buttons(ui.tr({"Say", "한마디"}))
        .only_if(stage_ == Table::Stage::Playing);
    ui.command("rematch", rematch_label(table_->script()), [this] {
          table_->ask_again();
      }).only_if(table_->can_ask_again());
    ui.command("leave", {"Leave this game", "게임에서 나가기"}, [this, close = std::move(close)] {
          const Action leave = [this, close] {
              table_->leave();
              close();
          };
          if (stage_ == Table::Stage::Closed || table_->round()->is_over()) return leave();
          ask_to_confirm(context_, context_.tr({"Leave for good?", "아예 나갈까요?"}),
                         context_.tr({"This gives up the game. If you only go back, it "
                                      "waits for you under Friends.",
                                      "나가면 이 판을 포기해요. 그냥 뒤로 가면 ‘친구와 "
                                      "놀기’에서 이어 할 수 있어요."}),
                         context_.tr({"Leave", "나가기"}), leave);
      }).listed = list;
}

void Company::offer_reactions() {
    const auto say = [this](Dialog& dialog, int number) {
        const Instant now = context_.clock.now();
        dialog.close();
        if (reacted_at_ && now - *reacted_at_ < kBetweenReactions) return;
        reacted_at_ = now;
        if (!table_->react(number)) return;
        context_.toast(context_.tr({"You: {}", "나: {}"}, context_.tr(kReactions.at(number))));
    };
    show_dialog(context_, [this, say](Dialog& dialog) {
        const auto body = [say, &dialog](Ui& ui, Rect& flow) {
            const Grid grid{flow.cut_top(104), 3, 2, 8};
            for (int number = 0; number < kReactionCount; ++number) {
                button(ui, grid.cell(number),
                       {.id = fmt::format("say.{}", number),
                        .label = ui.tr(kReactions.at(number)),
                        .on_press = [say, &dialog, number] { say(dialog, number); }});
            }
        };
        return DialogContent{.title = context_.tr({"Say something", "한마디 하기"}), .body = body};
    });
}

}  // namespace madang::live
