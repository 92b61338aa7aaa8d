#include "store/left_games.hpp"

#include "base/path_text.hpp"
#include "replay/position_json.hpp"
#include "replay/stored_values.hpp"
#include "json/parse.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace kickwell {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view leftGamesFolder = "unfinished";

/// Another copy that only lists the games lets go again within this.
constexpr std::chrono::milliseconds claimPatience{30};

Position positionUnder(const LoadedRuleset& rules, const Engine& engine) {
    json::Diagnostics ignored;
    const json::Value stored = toJson(exactPositionOf(engine), engine.rules());
    Position position = readPosition({stored, ignored}, *rules.rules);
    if (startFrom(rules.rules, position).over()) {
        position.exact.reset();
        position.board.reset();
    }
    return position;
}

} // namespace

Recorder startingFrom(const Recorder& game, const LoadedRuleset& rules, const LoadedMode& mode,
                      const Handling& handling) {
    const Game& now = game.game();
    GameSetup setup = now.setup();
    setup.handling[0] = handling;
    setup.revision = matchRevision;
    setup.start.reset();
    setup.seatStarts.clear();
    for (int seat = 0; seat < now.players(); ++seat) {
        SeatStart& start = setup.seatStarts.emplace_back(now.lane(seat).totals());
        start.wins = now.seats()[seat].wins;
        if (now.status() == Game::Status::Playing) {
            start.position = positionUnder(rules, now.engine(seat));
        } else {
            start.garbageRaised = 0;
            start.mode.reset();
        }
    }
    // The rounds to come must not deal what the earlier ones did.
    setup.seed += static_cast<std::uint64_t>(now.round());
    Recorder next(std::move(setup), rules, mode);
    for (int seat = 0; seat < now.players(); ++seat) next.setEntrant(seat, game.entrant(seat));
    return next;
}

const std::string& fileIdentity(const LoadedFile& file) {
    return file.name.empty() ? file.recordKey : file.name;
}

std::string LeftGames::bookmarkText(const Recorder& recorder, const GameTag& tag,
                                    bool awaitsCount) {
    using namespace std::chrono;
    json::Value padSeats = json::Value::array();
    for (int seat = 0; seat < maxSeats; ++seat)
        if (tag.padSeats[seat]) padSeats.push(seat);
    Replay snapshot = startingFrom(recorder, recorder.rules(), recorder.mode(),
                                   recorder.game().setup().handling[0])
                          .replay();
    snapshot.summary = recorder.summary();
    return json::toPretty(json::Value::object(
        {{"format", 1},
         {"kept_at", floor<microseconds>(system_clock::now()).time_since_epoch().count()},
         {"rules_file", fileIdentity(recorder.rules())},
         {"mode_file", fileIdentity(recorder.mode())},
         {"replay_ticks", recorder.isReproducible() ? recorder.game().ticks() : json::Value{}},
         {"seeded", tag.isSeeded},
         {"branch", tag.isBranch},
         {"paused", tag.wasPaused},
         {"finesse_faults", tag.finesseFaults},
         {"pad_seats", padSeats},
         {"best", tag.claim->isBest},
         {"counted", tag.claim->isCounted},
         {"awaits_count", awaitsCount},
         {"game", json::parse(toText(snapshot), "game", {.bytes = maxReplayBytes})}}));
}

fs::path LeftGames::pathOf(const std::string& id, const char* ending) const {
    return data_->path / leftGamesFolder / textPath(id + ending);
}

void LeftGames::save(GameClaim& claim, std::string_view text) const {
    if (data_->path.empty()) return;
    if (!claim.lock) claim.lock = std::make_unique<os::FileLock>(pathOf(claim.id, ".lock"));
    os::writeFileAtomically(pathOf(claim.id, ".json"), text);
    removeForerunners(claim);
}

void LeftGames::removeForerunners(GameClaim& claim) const {
    std::error_code ignored;
    if (const auto forerunner = std::exchange(claim.forerunner, {})) remove(*forerunner);
    if (!claim.releasedPosition.empty())
        fs::remove(std::exchange(claim.releasedPosition, {}), ignored);
}

void LeftGames::remove(GameClaim& claim) const {
    removeForerunners(claim);
    if (!claim.lock) return;
    // The bookmark goes first: whoever gets the lock next then finds that the game is gone.
    std::error_code ignored;
    fs::remove(pathOf(claim.id, ".json"), ignored);
    claim.lock.reset();
    fs::remove(pathOf(claim.id, ".lock"), ignored);
}

std::set<std::string> LeftGames::ids() const {
    std::set<std::string> found;
    if (data_->path.empty()) return found;
    std::error_code error;
    for (fs::directory_iterator entry(data_->path / leftGamesFolder, error);
         !error && entry != fs::end(entry); entry.increment(error))
        if (entry->path().extension() == ".json") found.insert(pathText(entry->path().stem()));
    return found;
}

std::shared_ptr<GameClaim> LeftGames::claim(const std::string& id) const {
    try {
        return std::make_shared<GameClaim>(GameClaim{
            .id = id, .lock = std::make_unique<os::FileLock>(pathOf(id, ".lock"), claimPatience)});
    } catch (const os::FileError&) {
        return nullptr;
    }
}

bool LeftGames::read(const std::string& id,
                     const std::function<void(json::Object&)>& readKeys) const {
    const StoredFile file(*data_, leftGamesFolder / textPath(id + ".json"), maxReplayBytes);
    const std::optional<StoredFile::Contents> contents = file.load();
    if (!contents || contents->bytes.empty()) return false;
    json::Diagnostics problems;
    try {
        json::readDocument(contents->document, problems, [&readKeys](json::Object& keys) {
            keys.allowOtherKeys();
            if (keys["game"].required()) readKeys(keys);
        });
    } catch (const json::Error& error) {
        problems.append(error.diagnostics());
    }
    file.report(problems, "That game cannot be continued.");
    return !problems.hasErrors();
}

std::vector<LeftGame> LeftGames::list() const {
    std::vector<LeftGame> games;
    for (const std::string& id : ids()) {
        LeftGame game{id};
        const auto readKeys = [&game](json::Object& keys) {
            game.keptAt += std::chrono::microseconds{
                keys["kept_at"].integer64(0, std::numeric_limits<std::int64_t>::max()).value_or(0)};
            keys["rules_file"].read(game.rulesFile);
            keys["mode_file"].read(game.modeFile);
            keys["branch"].read(game.isBranch);
            keys["awaits_count"].read(game.awaitsCount);
            game.summary = summaryFrom(keys["game"].value());
        };
        if (claim(id) && read(id, readKeys)) games.push_back(std::move(game));
    }
    std::ranges::stable_sort(games, std::greater{}, &LeftGame::keptAt);
    return games;
}

std::optional<Bookmark> LeftGames::open(const std::shared_ptr<GameClaim>& claim) const {
    Bookmark mark{.tag = {.claim = claim}};
    const bool isRead = read(claim->id, [&](json::Object& keys) {
        mark.replayTicks = keys["replay_ticks"].integer64(0, std::numeric_limits<Ticks>::max());
        keys["seeded"].read(mark.tag.isSeeded);
        keys["branch"].read(mark.tag.isBranch);
        keys["paused"].read(mark.tag.wasPaused);
        keys["finesse_faults"].read(mark.tag.finesseFaults, 0, maxStoredCount);
        for (const json::Field& item : keys["pad_seats"].items())
            if (const auto seat = item.integer(0, maxSeats - 1)) mark.tag.padSeats.set(*seat);
        keys["best"].read(claim->isBest);
        keys["counted"].read(claim->isCounted);
        mark.snapshot = replayFrom(keys["game"].value());
    });
    return isRead ? std::optional(std::move(mark)) : std::nullopt;
}

} // namespace kickwell
