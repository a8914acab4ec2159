// GLib's D-Bus client. It is loaded on first use, since linking it would slow every launch.
#pragma once

#include <gio/gio.h>

#include "engine/platform/linux/shared_library.hpp"

namespace madang::platform {

struct Gio {
    static const Gio* load() { return load_library<Gio>(); }

    void* library = dlopen("libgio-2.0.so.0", RTLD_LAZY);

#define MADANG_GIO(name) MADANG_IMPORT(name, g_##name)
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
