#include "rules/time_fields.hpp"
#include "scenario/notation.hpp"
#include "scenario/scenario.hpp"

namespace kickwell {
namespace {

json::Value cellsToJson(const Ruleset& rules, const Piece& piece) {
    json::Value cells = json::Value::array();
    for (const Point cell : cellsOf(rules, piece)) cells.push(json::Value::array({cell.x, cell.y}));
    return cells;
}

json::Value pieceInPlayToJson(const Engine& engine) {
    const std::optional<Piece> piece = engine.piece();
    if (!piece) return {};
    return json::Value::object({{"name", pieceName(engine.rules(), piece->id)},
                                {"state", stateNames[piece->state]},
                                {"cells", cellsToJson(engine.rules(), *piece)}});
}

json::Value lockToJson(const Ruleset& rules, const Event& event) {
    return json::Value::object({{"piece", pieceName(rules, event.piece.id)},
                                {"cells", cellsToJson(rules, event.piece)},
                                {"spin", nameOf(event.lock.spin)},
                                {"lines", event.lock.lines},
                                {"points", event.lock.points},
                                {"attack", event.lock.attack}});
}

class ScenarioPlayer {
public:
    explicit ScenarioPlayer(const Scenario& scenario)
        : scenario_(&scenario),
          engine_(startFrom(scenario.rules, scenario.position, scenario.options)),
          lastTick_(scenario.rules->clock.ticksIn(ScenarioLimits::clock)) {}

    void play(const ScenarioStep& step) {
        using Kind = ScenarioStep::Kind;
        if (step.kind == Kind::Press || step.kind == Kind::Release) {
            pending_.push_back({step.action, step.kind == Kind::Press});
        } else if (step.kind == Kind::Wait) {
            for (Ticks left = toTicks(step.time, engine_.rules().clock);
                 left > 0 && !engine_.over(); --left)
                tick();
        } else {
            applyPendingInputs();
            playInstantStep(step);
        }
    }

    [[nodiscard]] json::Value finish() {
        applyPendingInputs();
        const Ruleset& rules = engine_.rules();
        const auto held = engine_.held();
        const auto over = engine_.over();
        json::Value result = json::Value::object();
        if (!scenario_->name.empty()) result.set("name", scenario_->name);
        result.set("board", json::Value::arrayOf(gridOf(rules, stateOf(engine_).board)));
        result.set("piece", pieceInPlayToJson(engine_));
        result.set("hold", held ? json::Value{pieceName(rules, *held)} : json::Value{});
        result.set("next", namesToJson(rules, engine_.previews()));
        result.set("score", engine_.score());
        result.set("lines", engine_.lines());
        result.set("level", engine_.level());
        result.set("tick", engine_.now());
        json::Value& locks = result.set("locks", json::Value::array());
        for (const Event& event : locks_) locks.push(lockToJson(rules, event));
        result.set("over", over ? json::Value{nameOf(*over)} : json::Value{});
        return result;
    }

private:
    void playInstantStep(const ScenarioStep& step) {
        using Kind = ScenarioStep::Kind;
        Editor editor{engine_};
        if (step.kind == Kind::Tap)
            editor.perform(step.action);
        else if (step.kind == Kind::Lock)
            editor.lock();
        else
            editor.lower(step.kind == Kind::Down ? 1 : limits::maxRows);
        collectLocks();

        const bool dropsHard =
            step.kind == Kind::Tap && step.action == Action::HardDrop && engine_.rules().hardDrop;
        if (step.kind != Kind::Lock && !dropsHard) return;
        while (!engine_.piece() && !engine_.over()) tick();
    }

    void tick() {
        if (engine_.now() >= lastTick_)
            throw json::Error(scenario_->place, "this scenario runs the clock for more than an "
                                                "hour, which is the limit; wait less");
        engine_.tick(pending_);
        pending_.clear();
        collectLocks();
    }

    void applyPendingInputs() {
        for (const Input input : pending_) Editor{engine_}.apply(input);
        pending_.clear();
        collectLocks();
    }

    void collectLocks() {
        for (const Event& event : eventsOf(engine_))
            if (event.kind == EventKind::Locked) locks_.push_back(event);
        Editor{engine_}.forgetEvents();
        if (locks_.size() > ScenarioLimits::locks)
            throw json::Error(scenario_->place, "this scenario locks more than " +
                                                    std::to_string(ScenarioLimits::locks) +
                                                    " pieces, which is the limit; shorten it");
    }

    const Scenario* scenario_;
    Engine engine_;
    Ticks lastTick_;
    std::vector<Input> pending_; ///< Presses and releases that wait for the next tick.
    std::vector<Event> locks_;
};

} // namespace

json::Value playScenario(const Scenario& scenario) {
    ScenarioPlayer player{scenario};
    for (const ScenarioStep& step : scenario.steps) player.play(step);
    return player.finish();
}

} // namespace kickwell
