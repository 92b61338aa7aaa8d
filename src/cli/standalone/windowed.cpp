// The game as Windows starts it on a double click: with no console, and so no subcommands.
#include "app/application.hpp"
#include "os/windows/alert.hpp"

#include <exception>

int main() {
    try {
        kickwell::app::run({});
    } catch (const std::exception& error) {
        kickwell::os::showAlert("Kickwell", error.what());
        return 1;
    }
}
