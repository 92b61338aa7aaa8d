#include "rig.hpp"

#include "kickwell/load.hpp"
#include "match/notation.hpp"

#include <algorithm>

namespace kickwell::test {
namespace {

Position positionFrom(const Ruleset& rules, const Start& start) {
    Position position{boardFromGrid(rules, start.board), parseQueue(rules, start.queue)};
    if (!start.piece.empty()) position.piece = pieceAt(rules, start.piece, start.state, start.at);
    return position;
}

std::vector<Point> cellsInPlay(const Engine& engine) {
    const auto piece = engine.piece();
    return piece ? cellsOf(engine.rules(), *piece) : std::vector<Point>{};
}

} // namespace

Rules variant(const std::string& base, const std::string& members) {
    return parseRuleset(R"({"extends": ")" + base + "\", " + members + '}');
}

Piece pieceAt(const Ruleset& rules, std::string_view name, int state, Point corner) {
    Piece piece{parseQueue(rules, name).at(0), static_cast<std::uint8_t>(state)};
    piece.at = corner - rules.shapeOf(piece).low;
    return piece;
}

json::Grid rows(std::size_t count, const std::string& row) { return {count, row}; }

Rig::Rig(const Rules& rules, const Start& start)
    : engine(startFrom(rules, positionFrom(*rules, start), start.options)) {}

void Rig::tick(std::initializer_list<Input> inputs) {
    for (const Event& event : engine.tick({inputs.begin(), inputs.size()})) log.push_back(event);
}

void Rig::wait(Ticks ticks) {
    for (; ticks > 0; --ticks) tick();
}

Point Rig::corner() const {
    REQUIRE(engine.piece().has_value());
    const Piece& piece = stateOf(engine).active.piece;
    return piece.at + engine.rules().shapeOf(piece).low;
}

std::vector<Event> Rig::all(EventKind kind) const {
    std::vector<Event> events = log;
    std::erase_if(events, [kind](const Event& event) { return event.kind != kind; });
    return events;
}

LockResult Rig::lastLock() const {
    REQUIRE(locks() > 0);
    return all(EventKind::Locked).back().lock;
}

json::Grid Rig::grid() const { return gridOf(engine.rules(), stateOf(engine).board); }

Monkey::Monkey(std::uint64_t seed, int pause, std::vector<Action> actions)
    : random_(seed), pause_(pause), actions_(std::move(actions)) {}

std::span<const Input> Monkey::next() {
    if (random_.below(pause_) != 0) return {};
    const std::span<Input> inputs = std::span{inputs_}.first(1 + random_.below(3));
    for (Input& input : inputs) {
        const Action action = actions_[random_.below(static_cast<int>(actions_.size()))];
        input = {action, held_.flip(indexOf(action))[indexOf(action)]};
    }
    return inputs;
}

std::vector<Action> Monkey::everyAction() {
    std::vector<Action> actions(actionNames.size());
    for (std::size_t index = 0; index < actions.size(); ++index)
        actions[index] = static_cast<Action>(index);
    return actions;
}

bool isSameGame(const Engine& a, const Engine& b) {
    const EngineState& first = stateOf(a);
    const EngineState& second = stateOf(b);
    return first.board == second.board && cellsInPlay(a) == cellsInPlay(b) &&
           first.active.spin == second.active.spin && first.hold == second.hold &&
           std::ranges::equal(first.queue.previews(), second.queue.previews()) &&
           first.queue.randomizer() == second.queue.randomizer() &&
           first.progress == second.progress && first.streak == second.streak &&
           first.garbage == second.garbage && first.now == second.now && first.over == second.over;
}

} // namespace kickwell::test
