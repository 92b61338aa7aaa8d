#include "app/application.hpp"
#include "cli/command.hpp"

#include <memory>

namespace kickwell::cli {
namespace {

void defineLab(Command& program) {
    const auto launch = std::make_shared<app::Launch>(app::Launch{.into = app::Launch::Into::Lab});
    Command lab =
        program.subcommand("lab", "Open the Kick Lab, which shows each test of a rotation");
    lab.option("--rules", launch->rules,
               "A ruleset's name or path; by default the one played last");
    lab.onRun([launch] {
        app::run(*launch);
        return ExitStatus::Success;
    });
}

const Registration labRegistration{defineLab};

} // namespace
} // namespace kickwell::cli
