#include "base/text.hpp"
#include "cli/command.hpp"
#include "json/diagnostics.hpp"

#include <exception>
#include <iostream>

int main(int argc, char** argv) {
    using kickwell::cli::ExitStatus;
    try {
        return static_cast<int>(kickwell::cli::runCommandLine(argc, argv));
    } catch (const kickwell::json::Error& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "kickwell: error: " << kickwell::printable(error.what()) << '\n';
    }
    return static_cast<int>(ExitStatus::Refused);
}
