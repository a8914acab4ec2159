// Asks for a secret code, by its own keypad or the keyboard.
#pragma once

#include "engine/ui/dialog.hpp"
#include "games/baseball/rules/code.hpp"

namespace madang::baseball {

class CodeDialog final : public Dialog {
public:
    struct Request {
        std::string title;
        std::string advice;
        Variant variant;
        // The digits are not shown, since the other player is looking on.
        bool hidden = false;
        std::function<void(Code)> on_code;
    };

    CodeDialog(Context& context, Request request) : Dialog(context), request_(std::move(request)) {}

private:
    DialogContent content() override;
    bool on_key(const KeyPress& press) override;
    void draw_form(Ui& ui, Rect& flow);
    void type(char character);
    void erase();
    void confirm();
    void refuse(std::string reason);

    Request request_;
    Code code_;
    std::string fault_;
};

}  // namespace madang::baseball
