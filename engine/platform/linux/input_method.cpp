// ibus and fcitx, over the session bus. SDL 2 has clients for both, but they deliver a key before
// the syllable that it ended, lose the keys that ibus hands back, and hide the right Shift from it.
#include <memory>
#include <mutex>
#include <utility>

#include "engine/platform/keyboard.hpp"
#include "engine/platform/linux/gio.hpp"
#include "engine/platform/loop.hpp"
#include "engine/platform/system.hpp"

namespace madang::platform {
namespace {

// An engine may load its dictionary on the first key.
constexpr int kAnswerMilliseconds = 5000;
constexpr std::chrono::seconds kRetryAfter{5};

struct Protocol {
    const char* service;
    const char* factory_path;
    const char* factory;
    const char* context;
    const char* move_method;
    const char* capability_method;
    // In GVariant's text form: our name, and that we draw the unfinished text and have a focus.
    const char* introduction;
    const char* capabilities;
};

constexpr Protocol kIbus{"org.freedesktop.portal.IBus",
                         "/org/freedesktop/IBus",
                         "org.freedesktop.IBus.Portal",
                         "org.freedesktop.IBus.InputContext",
                         "SetCursorLocation",
                         "SetCapabilities",
                         "('madang',)",
                         "(uint32 9,)"};
constexpr Protocol kFcitx{"org.freedesktop.portal.Fcitx",
                          "/org/freedesktop/portal/inputmethod",
                          "org.fcitx.Fcitx.InputMethod1",
                          "org.fcitx.Fcitx.InputContext1",
                          "SetCursorRect",
                          "SetCapability",
                          "([('program', 'madang')],)",
                          "(uint64 18,)"};
constexpr std::uint32_t kIbusRelease = 1U << 30U;
// ibus counts keys as the kernel does, X from 8.
constexpr std::uint32_t kFirstXKeycode = 8;

// A D-Bus value. Asking for what it does not hold gives nothing.
class BusValue {
public:
    explicit BusValue(GVariant* owned) : value_(owned, gio().variant_unref) {}

    static BusValue part_of(GVariant* whole, std::size_t index) {
        return BusValue(index < size_of(whole) ? gio().variant_get_child_value(whole, index)
                                               : nullptr);
    }
    explicit operator bool() const { return value_ != nullptr; }
    BusValue operator[](std::size_t index) const { return part_of(value_.get(), index); }
    [[nodiscard]] std::size_t size() const { return size_of(value_.get()); }
    [[nodiscard]] std::string text() const {
        return is(value_.get(), "so") ? gio().variant_get_string(value_.get(), nullptr) : "";
    }
    [[nodiscard]] std::uint32_t number() const {
        return is(value_.get(), "u") ? gio().variant_get_uint32(value_.get()) : 0;
    }
    [[nodiscard]] bool is_true() const {
        return is(value_.get(), "b") && gio().variant_get_boolean(value_.get()) != 0;
    }

private:
    static const Gio& gio() { return *Gio::load(); }
    static bool is(GVariant* value, std::string_view types) {
        return value != nullptr && types.find(*gio().variant_get_type_string(value)) != types.npos;
    }
    static std::size_t size_of(GVariant* value) {
        return is(value, "(av") ? gio().variant_n_children(value) : 0;
    }

    std::unique_ptr<GVariant, void (*)(GVariant*)> value_;
};

// Filled on GLib's thread, which sees each signal before it passes on the answer that follows it.
class Inbox {
public:
    void receive(std::string_view signal, GVariant* body) {
        const BusValue first = BusValue::part_of(body, 0);
        const std::scoped_lock lock(mutex_);
        if (signal == "CommitText") {
            texts_.push_back({first[0][2].text()});
        } else if (signal == "CommitString") {
            texts_.push_back({first.text()});
        } else if (signal == "UpdatePreeditText") {
            const bool visible = BusValue::part_of(body, 2).is_true();
            texts_.push_back({visible ? first[0][2].text() : "", true});
        } else if (signal == "HidePreeditText") {
            texts_.push_back({"", true});
        } else if (signal == "UpdateFormattedPreedit") {
            texts_.push_back({"", true});
            for (std::size_t i = 0; i < first.size(); ++i) texts_.back().text += first[i][0].text();
        } else if (signal == "ForwardKeyEvent" || signal == "ForwardKey") {
            returned_key_ = first.number();
        }
    }

    std::vector<InputMethod::Text> take_text() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(texts_, {});
    }
    // ibus-hangul claims every key, and hands back those that it has no use for.
    std::optional<std::uint32_t> take_returned_key() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(returned_key_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::vector<InputMethod::Text> texts_;
    std::optional<std::uint32_t> returned_key_;
};

GDBusMessage* sort_message(GDBusConnection* /*bus*/, GDBusMessage* message, gboolean incoming,
                           gpointer inbox) {
    const Gio& gio = *Gio::load();
    const char* name = gio.dbus_message_get_interface(message);
    const std::string_view interface = name != nullptr ? name : "";
    if (incoming != 0 && (interface == kIbus.context || interface == kFcitx.context)) {
        static_cast<Inbox*>(inbox)->receive(gio.dbus_message_get_member(message),
                                            gio.dbus_message_get_body(message));
        wake_loop();
    }
    return message;
}

class BusInputMethod final : public InputMethod {
public:
    BusInputMethod(const Gio& gio, GDBusConnection* bus, const Protocol& protocol)
        : gio_(gio),
          bus_(bus),
          protocol_(protocol),
          // The filter may outlive its removal, so GLib deletes the inbox.
          inbox_(new Inbox),
          filter_(gio.dbus_connection_add_filter(bus, sort_message, inbox_, [](gpointer inbox) {
              delete static_cast<Inbox*>(inbox);
          })) {
        gio_.dbus_connection_set_exit_on_close(bus_, 0);
    }
    ~BusInputMethod() override { gio_.dbus_connection_remove_filter(bus_, filter_); }

    void focus(std::optional<Area> field) override {
        const std::optional<Area> before = std::exchange(field_, field);
        if (before == field) return;
        if (path_.empty()) return connect();
        if (!field) return tell("FocusOut");
        if (!before) tell("FocusIn");
        place();
    }

    bool offer(const SystemKey& key) override {
        if (!key.pressed) {
            if (!path_.empty()) tell("ProcessKeyEvent", describe(key));
            return false;
        }
        // The second try reaches an input method that was restarted.
        for (int tries = 0; tries < 2; ++tries) {
            if (path_.empty()) connect();
            if (path_.empty()) break;
            inbox_->take_returned_key();
            if (const BusValue used = ask("ProcessKeyEvent", describe(key))) {
                return used[0].is_true() && inbox_->take_returned_key() != key.name;
            }
            path_.clear();
        }
        return false;
    }

    void reset() override {
        if (!path_.empty()) ask("Reset", nullptr);
        inbox_->take_text();
    }

    std::vector<Text> take_text() override { return inbox_->take_text(); }

private:
    void connect() {
        if (!field_ || std::chrono::steady_clock::now() < next_try_) return;
        path_ = call(protocol_.factory_path, protocol_.factory, "CreateInputContext",
                     gio_.variant_new_parsed(protocol_.introduction))[0]
                    .text();
        if (path_.empty()) {
            next_try_ = std::chrono::steady_clock::now() + kRetryAfter;
            return;
        }
        tell(protocol_.capability_method, gio_.variant_new_parsed(protocol_.capabilities));
        tell("FocusIn");
        place();
    }

    void place() {
        tell(protocol_.move_method,
             gio_.variant_new("(iiii)", field_->x, field_->y, field_->width, field_->height));
    }

    [[nodiscard]] GVariant* describe(const SystemKey& key) const {
        if (&protocol_ == &kFcitx) {
            return gio_.variant_new("(uuubu)", key.name, key.code, key.state, key.pressed ? 0 : 1,
                                    0U);
        }
        return gio_.variant_new("(uuu)", key.name, key.code - kFirstXKeycode,
                                key.state | (key.pressed ? 0 : kIbusRelease));
    }

    BusValue call(const char* path, const char* interface, const char* method, GVariant* values) {
        return BusValue(gio_.dbus_connection_call_sync(
            bus_, protocol_.service, path, interface, method, values, nullptr,
            G_DBUS_CALL_FLAGS_NO_AUTO_START, kAnswerMilliseconds, nullptr, nullptr));
    }
    BusValue ask(const char* method, GVariant* values) {
        return call(path_.c_str(), protocol_.context, method, values);
    }
    void tell(const char* method, GVariant* values = nullptr) {
        gio_.dbus_connection_call(bus_, protocol_.service, path_.c_str(), protocol_.context, method,
                                  values, nullptr, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, nullptr,
                                  nullptr, nullptr);
    }

    const Gio& gio_;
    GDBusConnection* bus_;
    const Protocol& protocol_;
    Inbox* inbox_;
    guint filter_;
    // Of our input context; empty while there is none.
    std::string path_;
    std::chrono::steady_clock::time_point next_try_;
    std::optional<Area> field_;
};

}  // namespace

std::unique_ptr<InputMethod> open_input_method() {
    std::string name = environment_variable("SDL_IM_MODULE");
    if (name.empty()) name = environment_variable("XMODIFIERS");
    const bool has_session = !environment_variable("DBUS_SESSION_BUS_ADDRESS").empty();
    const Gio* gio = reports_keys() && (has_session || !name.empty()) ? Gio::load() : nullptr;
    GDBusConnection* bus =
        gio != nullptr ? gio->bus_get_sync(G_BUS_TYPE_SESSION, nullptr, nullptr) : nullptr;
    if (bus == nullptr) return nullptr;
    return std::make_unique<BusInputMethod>(*gio, bus,
                                            name.find("fcitx") != name.npos ? kFcitx : kIbus);
}

}  // namespace madang::platform
