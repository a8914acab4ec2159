#pragma once

#include <string>

namespace madang {

std::string clipboard_text();
void set_clipboard_text(const std::string& text);

}  // namespace madang
