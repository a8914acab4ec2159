#include <csignal>
#include <string>
#include <vector>

#include "games/launcher/program.hpp"

int main(int argc, char** argv) {
    // A closed pipe then fails the write, which the console turns into a clean end.
    std::signal(SIGPIPE, SIG_IGN);
    return madang::launcher::run_program(std::vector<std::string>(argv + 1, argv + argc));
}
