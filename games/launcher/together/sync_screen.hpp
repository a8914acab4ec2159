// The player's devices: adding one, seeing how far each has got, and cutting one off.
#pragma once

#include "engine/ui/screen.hpp"
#include "engine/ui/scroll_view.hpp"
#include "games/launcher/together/together.hpp"

namespace madang::launcher {

inline constexpr Phrase kSyncTitle{"Sync", "기기 동기화"};

class SyncScreen final : public Screen {
public:
    // It asks whether to join a link that it is `given`.
    SyncScreen(Context& context, Together& together, std::optional<net::RoomLink> given = {});

    [[nodiscard]] std::string title() const override { return tr(kSyncTitle); }

private:
    void draw(Ui& ui) override;
    void on_update() override;
    void on_paste(const std::string& text) override;
    bool on_key(const KeyPress& press) override {
        return !press.is_arrow() && scroll_.handle(press);
    }

    void add_device();
    void ask_whose(const net::RoomLink& link);
    void ask_to_join(const net::RoomLink& link);
    void ask_to_cut(const std::string& id, const std::string& name);
    void draw_welcome(Ui& ui, Rect& flow);
    void draw_status(Ui& ui, Rect& flow);
    void draw_devices(Ui& ui, Rect& flow);

    net::Sync& sync_;
    ScrollView scroll_;
};

// The Settings screen's row.
void draw_sync_setting(Ui& ui, Rect& flow);

}  // namespace madang::launcher
