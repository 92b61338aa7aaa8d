#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's own name
class App;
}

namespace kickwell::cli {

enum class ExitStatus : std::uint8_t { Success = 0, Refused = 1, WrongUsage = 2 };

/// One command of the command line. It wraps CLI11, which is slow to compile, so that only one
/// file includes it. A name such as "--rules" makes an option, and "FILE" a positional argument.
/// The variables that receive values must live as long as the function given to `onRun`.
class Command {
public:
    using Run = std::function<ExitStatus()>;

    Command(CLI::App& app, Run& chosen) : app_(&app), chosen_(&chosen) {}

    [[nodiscard]] Command subcommand(const std::string& name, const std::string& help);
    void flag(const std::string& name, bool& value, const std::string& help);
    void option(const std::string& name, std::string& value, const std::string& help);
    void option(const std::string& name, std::optional<std::string>& value,
                const std::string& help);
    void option(const std::string& name, int& value, int min, int max, const std::string& help);
    void option(const std::string& name, std::optional<int>& value, int min, int max,
                const std::string& help);
    void option(const std::string& name, std::optional<std::uint64_t>& value,
                const std::string& help);
    void option(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void required(const std::string& name, std::string& value, const std::string& help);
    void required(const std::string& name, std::vector<std::string>& values,
                  const std::string& help);

    /// What the command does. An exception that leaves `run` is printed, and the status is 1.
    void onRun(Run run);

private:
    CLI::App* app_;
    Run* chosen_;
};

/// Each subcommand's file defines one of these at namespace scope, which adds it to the program.
struct Registration {
    explicit Registration(void (*define)(Command& program)) noexcept;
};

[[nodiscard]] std::string programVersion();

struct Program {
    std::string name;
    std::string description;
    void (*define)(Command& program);
};

/// Defines all that has a `Registration`.
void defineSubcommands(Command& program);

/// Parses the arguments, runs the command that they name, and prints any error.
[[nodiscard]] ExitStatus runProgram(const Program& program, int argc, const char* const* argv);

} // namespace kickwell::cli
