#include "engine/platform/system.hpp"
#include "games/launcher/program.hpp"

int main(int argc, char** argv) {
    return madang::launcher::run_program(madang::platform::start_program(argc, argv));
}
