// GLib's D-Bus client. It is loaded on first use, since linking it would slow every launch.
#pragma once

#include <dlfcn.h>
#include <gio/gio.h>

namespace madang::platform {

struct Gio {
    // Null if the system has no GLib. Never unloaded: it runs a thread.
    static const Gio* load() {
        static const Gio kGio;
        return kGio.library != nullptr ? &kGio : nullptr;
    }

    void* library = dlopen("libgio-2.0.so.0", RTLD_LAZY);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is declared as a name.
#define MADANG_GIO(name) \
    decltype(&g_##name) name = reinterpret_cast<decltype(&g_##name)>(dlsym(library, "g_" #name))
    // NOLINTEND(bugprone-macro-parentheses)
    MADANG_GIO(bus_get_sync);
    MADANG_GIO(dbus_connection_add_filter);
    MADANG_GIO(dbus_connection_call);
    MADANG_GIO(dbus_connection_call_sync);
    MADANG_GIO(dbus_connection_remove_filter);
    MADANG_GIO(dbus_connection_set_exit_on_close);
    MADANG_GIO(dbus_message_get_body);
    MADANG_GIO(dbus_message_get_interface);
    MADANG_GIO(dbus_message_get_member);
    MADANG_GIO(variant_get_boolean);
    MADANG_GIO(variant_get_child_value);
    MADANG_GIO(variant_get_string);
    MADANG_GIO(variant_get_type_string);
    MADANG_GIO(variant_get_uint32);
    MADANG_GIO(variant_n_children);
    MADANG_GIO(variant_new);
    MADANG_GIO(variant_new_parsed);
    MADANG_GIO(variant_unref);
#undef MADANG_GIO
};

}  // namespace madang::platform
