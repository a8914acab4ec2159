#pragma once

namespace madang::platform {

// Pipes and files carry bytes unchanged. The other streams join the terminal of whoever started
// us. With no terminal, errors are shown in a message box when the program ends.
void connect_standard_streams();
// Once the window is up, it has said the same itself.
void forget_unseen_errors();

}  // namespace madang::platform
