#pragma once

#include <string>

namespace madang {

std::string clipboard_text();
void set_clipboard_text(const std::string& text);
// A page may read the clipboard at once only for Ctrl+V. True if it has asked the browser instead;
// the text then comes as if it were dropped.
bool ask_for_clipboard();

}  // namespace madang
