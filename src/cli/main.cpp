#include "cli/command.hpp"

#include <exception>
#include <iostream>

int main(int argc, char** argv) {
    using kickwell::cli::ExitStatus;
    try {
        return static_cast<int>(kickwell::cli::runCommandLine(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "kickwell: error: " << error.what() << '\n';
        return static_cast<int>(ExitStatus::Refused);
    }
}
