#include "replay/replay.hpp"

#include "app/application.hpp"
#include "base/path_text.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "json/decimal.hpp"

#include <iostream>

namespace kickwell::cli {
namespace {

void describeReplay(const Replay& replay) {
    const ReplaySummary& summary = replay.summary;
    const auto milliseconds = std::chrono::round<std::chrono::milliseconds>(summary.time).count();
    std::cout << summary.mode << " on " << summary.rules << ", "
              << outcomeNames[indexOf(summary.outcome)] << " after "
              << json::Decimal{milliseconds * (json::Decimal::scale / 1000)}.text() << " s\n";
    for (const PlayerSummary& player : summary.players) {
        if (!player.name.empty()) std::cout << player.name << ": ";
        std::cout << "score " << player.score << ", lines " << player.lines << ", pieces "
                  << player.pieces;
        if (summary.players.size() > 1) std::cout << ", wins " << player.wins;
        std::cout << '\n';
    }
}

ExitStatus verifyReplayFile(const std::string& file) {
    const Replay replay = readReplay(textPath(file));
    const std::optional<Ticks> divergesAt = verify(replay).divergesAt;
    if (!divergesAt) {
        std::cout << printable(file) << ": ok\n";
        describeReplay(replay);
        return ExitStatus::Success;
    }
    std::cerr << printable(file) << ": error: by tick " << *divergesAt
              << " its inputs give another game than the stored one; ";
    if (replay.revision == engineRevision)
        std::cerr << "it has been altered\n";
    else
        std::cerr << "it was recorded by engine revision " << replay.revision << " and this is "
                  << engineRevision << ", so \"replay watch\" shows its stored placements\n";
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
