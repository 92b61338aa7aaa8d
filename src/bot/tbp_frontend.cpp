#include "bot/tbp_frontend.hpp"

#include "base/path_text.hpp"
#include "base/text.hpp"
#include "engine/editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace kickwell::tbp {
namespace {

using WallClock = std::chrono::steady_clock;
using Deadline = WallClock::time_point;

/// How soon a wait notices that it has been cancelled.
constexpr std::chrono::microseconds waitingSlice{10'000};
constexpr std::chrono::microseconds firstRetryDelay{500};
constexpr std::chrono::milliseconds timeToQuit{30};
constexpr std::size_t longestBotName = 24;

std::string_view randomizerNameOf(const RandomizerRules& rules) {
    if (rules.type == RandomizerRules::Type::Uniform) return "uniform";
    const bool hasExtras =
        std::ranges::any_of(rules.extras.steps, [](const auto& step) { return step.value > 0; });
    return rules.type == RandomizerRules::Type::Bag && rules.copies == 1 && !hasExtras ? "seven_bag"
                                                                                       : "unknown";
}

/// What is left in the bag is no secret: a player can count it.
json::Value randomizerOf(const Engine& engine) {
    const Ruleset& rules = engine.rules();
    json::Value randomizer = message(randomizerNameOf(rules.randomizer));
    if (randomizer["type"].text() != "seven_bag") return randomizer;
    json::Value left = json::Value::array();
    json::Value all = json::Value::array();
    for (std::size_t id = 0; id < rules.pieces.size(); ++id) {
        all.push(rules.pieces[id].name);
        if (stateOf(engine).queue.randomizer().leftInBag(static_cast<PieceId>(id)) > 0)
            left.push(rules.pieces[id].name);
    }
    randomizer.set("bag_state", left.items().empty() ? all : left);
    return randomizer;
}

/// Bots differ on just when a game is lost, so one that gives up here has only lost the round.
bool isNearlyOver(const Ruleset& rules, const bot::Situation& situation) {
    return situation.stack.height() >= rules.board.height - 1;
}

} // namespace

Frontend::Frontend(std::vector<std::string> command, std::chrono::milliseconds patience)
    : command_(std::move(command)), patience_(patience),
      name_(command_.empty() ? "The outside bot"
                             : printable(pathText(textPath(command_.front()).filename()))) {}

Frontend::~Frontend() {
    if (!process_) return;
    try {
        process_->writeLine(json::toCompact(message("quit")), timeToQuit);
        static_cast<void>(process_->readLine(timeToQuit));
    } catch (const std::exception&) {
        return; // It has gone, as it was asked to.
    }
}

void Frontend::guarded(const std::function<void()>& talk) {
    std::string reason;
    try {
        talk();
        return;
    } catch (const json::Error& error) {
        reason =
            fmt::format("{bot} forfeits: it sent a bad message: {cause}", fmt::arg("bot", name_),
                        fmt::arg("cause", error.diagnostics().all().front().message));
    } catch (const std::runtime_error& error) {
        reason = fmt::format("{bot} forfeits: {cause}", fmt::arg("bot", name_),
                             fmt::arg("cause", printable(error.what())));
    }
    process_.reset();
    throw bot::Forfeit(reason);
}

void Frontend::send(const json::Value& value) {
    process_->writeLine(json::toCompact(value), patience_, cancel_);
}

json::Value Frontend::await(std::string_view type) {
    const Deadline deadline = WallClock::now() + patience_;
    for (Deadline now = WallClock::now(); now < deadline; now = WallClock::now()) {
        const std::optional<std::string> line = process_->readLine(
            std::chrono::ceil<std::chrono::milliseconds>(deadline - now), cancel_);
        if (!line || trimmed(*line).empty()) continue;
        json::Value received = parseMessage(*line, name_);
        if (received["type"].text() == type) return received;
        if (received["type"].text() == "error")
            throw std::runtime_error(
                fmt::format("it reported the error {reason}",
                            fmt::arg("reason", inQuotes(received["reason"].text()))));
    }
    throw std::runtime_error(fmt::format("it sent no {type} within {time} ms",
                                         fmt::arg("type", inQuotes(type)),
                                         fmt::arg("time", patience_.count())));
}

void Frontend::launch() {
    rules_.reset();
    told_.reset();
    process_.reset();
    process_ = std::make_unique<os::ChildProcess>(command_);
    const std::string ownName = printable(await("info")["name"].text());
    if (!ownName.empty()) name_ = characters(ownName, 0, longestBotName);
}

std::optional<std::string> Frontend::start(CancelToken cancel) {
    cancel_ = cancel;
    guarded([this] { launch(); });
    return name_;
}

void Frontend::agreeRules(const Engine& engine) {
    if (process_ && rules_ == sharedRulesOf(engine)) return;
    if (const auto objection = objectionTo(engine.rules())) throw std::runtime_error(*objection);
    // The protocol settles the rules once in a program's life.
    if (!process_ || rules_) launch();
    json::Value rules = message("rules");
    rules.set("randomizer", randomizerNameOf(engine.rules().randomizer));
    send(rules);
    static_cast<void>(await("ready"));
    generator_ = std::make_unique<MoveGenerator>(engine.rules(), cancel_);
    rules_ = sharedRulesOf(engine);
}

bool Frontend::tellLastMove(const bot::Situation& situation) {
    if (!told_ || !played_) return false;
    bot::Situation expected = *told_;
    expected.play(*rules_, choiceOf(*rules_, expected, *played_));
    if (expected.stack != situation.stack || expected.hold != situation.hold ||
        expected.streak != situation.streak || expected.queue.size() > situation.queue.size() ||
        !std::equal(expected.queue.begin(), expected.queue.end(), situation.queue.begin()))
        return false;

    // New pieces go first, for the bots that begin their next search on hearing the move.
    for (std::size_t index = expected.queue.size(); index < situation.queue.size(); ++index)
        send(json::Value::object(
            {{"type", "new_piece"}, {"piece", rules_->pieces[situation.queue[index]].name}}));
    send(json::Value::object({{"type", "play"}, {"move", toJson(*rules_, *played_)}}));
    return true;
}

void Frontend::tell(const bot::MovePlanner& planner) {
    const bot::Situation& situation = planner.situation();
    if (!tellLastMove(situation)) {
        if (told_) send(message("stop"));
        json::Value start = startMessage(*rules_, situation);
        start.set("randomizer", randomizerOf(planner.engine()));
        send(start);
    }
    told_ = situation;
    played_.reset();
}

void Frontend::sleepFor(std::chrono::microseconds time) const {
    const Deadline end = WallClock::now() + time;
    while (WallClock::now() < end) {
        cancel_.throwIfCancelled();
        std::this_thread::sleep_until(std::min<Deadline>(end, WallClock::now() + waitingSlice));
    }
}

/// A bot that has not finished its first step of search answers with no moves, and is asked again.
void Frontend::askForMoves() {
    const Deadline deadline = WallClock::now() + patience_;
    for (auto delay = firstRetryDelay;; delay = std::min(delay * 2, waitingSlice)) {
        send(message("suggest"));
        suggested_ = readSuggestion(*rules_, await("suggestion"));
        if (!suggested_.empty()) return;
        if (WallClock::now() >= deadline)
            throw std::runtime_error(fmt::format("it suggested no move within {time} ms",
                                                 fmt::arg("time", patience_.count())));
        sleepFor(delay);
    }
}

/// A legal move may still be out of reach in time, which is no fault of the bot's.
void Frontend::requireLegalMove(const bot::Situation& situation) const {
    PlacementList legal{*rules_};
    for (const Move& move : suggested_) {
        const bot::Choice choice = choiceOf(*rules_, situation, move);
        if (choice.hold && situation.alternative() != move.piece) continue;
        generator_->generate(situation.stack, move.piece, legal,
                             {.spins = false, .cancel = cancel_});
        if (std::ranges::count(legal, choice.placement.piece, &Placement::piece) > 0) return;
    }
    throw std::runtime_error("it suggested no legal move");
}

std::optional<bot::Plan> Frontend::planFirstMove(bot::MovePlanner& planner) {
    // Bots assume the usual spin rules, so failing all else the same cells will do with any spin.
    const std::array<std::optional<Spin>, 4> spins{std::nullopt, Spin::None, Spin::Mini,
                                                   Spin::Full};
    for (const std::optional<Spin> spin : spins) {
        for (Move move : suggested_) {
            move.spin = spin.value_or(move.spin);
            auto plan = planner.planFor(choiceOf(*rules_, planner.situation(), move));
            if (!plan) continue;
            played_ = move;
            return plan;
        }
    }
    played_.reset();
    return planner.anyPlan();
}

std::optional<bot::Plan> Frontend::choose(bot::MovePlanner& planner) {
    const Engine& engine = planner.engine();
    const Stack& stack = planner.situation().stack;
    cancel_ = planner.cancel();
    if (askedTurn_.matches(engine) && askedStack_ == stack) return planFirstMove(planner);
    askedStack_ = stack;
    askedTurn_ = bot::TurnId::of(engine);
    suggested_.clear();
    guarded([&] {
        if (const auto& objective = planner.objective())
            if (const auto objection = objectionTo(objective->demands()))
                throw std::runtime_error(*objection);
        agreeRules(engine);
    });
    try {
        guarded([&] {
            tell(planner);
            sleepFor(thinkingTime_);
            askForMoves();
            requireLegalMove(planner.situation());
        });
    } catch (const bot::Forfeit&) {
        if (!isNearlyOver(engine.rules(), planner.situation())) throw;
        suggested_.clear();
    }
    return planFirstMove(planner);
}

void Frontend::pause() {
    if (!process_ || !told_) return;
    told_.reset();
    try {
        send(message("stop"));
    } catch (const os::ProcessError&) {
        // The round may be over. If it is not, the next question starts the program again.
        process_.reset();
    }
}

} // namespace kickwell::tbp
