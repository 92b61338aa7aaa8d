#include "replay/replay.hpp"

#include "app/application.hpp"
#include "base/path_text.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "replay/divergence.hpp"
#include "json/decimal.hpp"

#include <fmt/format.h>

#include <iostream>

namespace kickwell::cli {
namespace {

void describePlayer(const PlayerSummary& player, bool isMatch) {
    const std::string totals = fmt::format(
        fmt::runtime(isMatch ? "score {score}, lines {lines}, pieces {pieces}, wins {wins}"
                             : "score {score}, lines {lines}, pieces {pieces}"),
        fmt::arg("score", player.score), fmt::arg("lines", player.lines),
        fmt::arg("pieces", player.pieces), fmt::arg("wins", player.wins));
    std::cout << fmt::format(
        fmt::runtime(player.name.empty() ? "{totals}\n" : "{name}: {totals}\n"),
        fmt::arg("name", player.name), fmt::arg("totals", totals));
}

void describeReplay(const Replay& replay) {
    const ReplaySummary& summary = replay.summary;
    const auto milliseconds = std::chrono::round<std::chrono::milliseconds>(summary.time).count();
    std::cout << fmt::format(
        "{mode} on {rules}, {outcome} after {seconds} s\n", fmt::arg("mode", summary.mode),
        fmt::arg("rules", summary.rules),
        fmt::arg("outcome", outcomeNames[indexOf(summary.outcome)]),
        fmt::arg("seconds", json::Decimal{milliseconds * (json::Decimal::scale / 1000)}.text()));
    for (const PlayerSummary& player : summary.players)
        describePlayer(player, summary.players.size() > 1);
    for (const PlayerSummary& player : summary.players)
        if (player.hasForfeited)
            std::cout << fmt::format("{name} gave up\n", fmt::arg("name", player.name));
}

ExitStatus verifyReplayFile(const std::string& file) {
    const Replay replay = readReplay(textPath(file));
    const std::optional<Ticks> divergesAt = verify(replay).divergesAt;
    if (!divergesAt) {
        std::cout << fmt::format("{file}: ok\n", fmt::arg("file", printable(file)));
        describeReplay(replay);
        return ExitStatus::Success;
    }
    std::cerr << fmt::format("{file}: error: {cause}\n", fmt::arg("file", printable(file)),
                             fmt::arg("cause", divergenceText(replay, *divergesAt)));
    return ExitStatus::Refused;
}

/// The file is read first, so that a bad one is refused before any window opens.
ExitStatus watchReplayFile(const std::string& file) {
    app::run({.replay = std::make_shared<const Replay>(readReplay(textPath(file)))});
    return ExitStatus::Success;
}

void defineReplay(Command& program) {
    const auto file = std::make_shared<std::string>();
    Command replay = program.subcommand("replay", "Check or watch a recorded game");
    Command check =
        replay.subcommand("verify", "Play a replay again without a window, and check the result");
    check.required("FILE", *file, "The replay");
    check.onRun([file] { return verifyReplayFile(*file); });
    Command watch = replay.subcommand("watch", "Open a replay in the viewer");
    watch.required("FILE", *file, "The replay");
    watch.onRun([file] { return watchReplayFile(*file); });
}

const Registration replayRegistration{defineReplay};

} // namespace
} // namespace kickwell::cli
