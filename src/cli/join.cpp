#include "app/application.hpp"
#include "cli/command.hpp"
#include "net/address.hpp"

#include <memory>
#include <stdexcept>

namespace kickwell::cli {
namespace {

void defineJoin(Command& program) {
    const auto launch = std::make_shared<app::Launch>();
    Command join = program.subcommand("join", "Open the game in a room online");
    join.required("INVITATION", launch->invitation, "As the room's host sent it");
    join.flag("--watch", launch->watches, "Be a spectator");
    join.onRun([launch] {
        // A damaged invitation is refused before any window opens.
        const auto parsed = net::parseInvitation(launch->invitation);
        if (const auto* failure = std::get_if<net::Failure>(&parsed))
            throw std::runtime_error(failure->sentence());
        app::run(*launch);
        return ExitStatus::Success;
    });
}

const Registration joinRegistration{defineJoin};

} // namespace
} // namespace kickwell::cli
