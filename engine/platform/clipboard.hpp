#pragma once

#include <string>

namespace madang {

std::string clipboard_text();
void set_clipboard_text(const std::string& text);
// A page may read the clipboard at once only for Ctrl+V. True if it has asked the browser instead;
// the text then comes as if it were dropped.
bool ask_for_clipboard();
// Hands the text to a phone's choice of apps. False where people expect it to be copied instead.
bool offer_share_sheet(const std::string& text);

}  // namespace madang
