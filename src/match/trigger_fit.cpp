#include "match/trigger_fit.hpp"

#include "base/text.hpp"
#include "match/counters.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

bool scoresSpins(const Ruleset& rules) {
    const auto hasCorners = [](const Shape& shape) {
        return !shape.frontCorners.empty() || !shape.backCorners.empty();
    };
    return std::ranges::any_of(rules.pieces, [&hasCorners](const PieceType& type) {
        return type.immobileSpin != Spin::None || std::ranges::any_of(type.states, hasCorners);
    });
}

json::Field memberOf(const json::Field& object, std::string_view key) {
    return {object.value()[key], object.diagnostics()};
}

/// Judges triggers by all the rules that may be in play while they are. The board is always one.
class TriggerFit {
public:
    TriggerFit(const Mode& mode, const Ruleset& base, std::vector<const Ruleset*> inPlay)
        : mode_(&mode), base_(&base), inPlay_(std::move(inPlay)) {}

    void check(const json::Field& owner, const std::vector<Trigger>& triggers) const {
        const std::vector<json::Value>& written = owner.value()["triggers"].items();
        for (std::size_t index = 0; index < std::min(triggers.size(), written.size()); ++index) {
            const json::Field field(written[index], owner.diagnostics());
            const Trigger& trigger = triggers[index];
            checkActions(field, trigger);
            checkCells(field, trigger);
            for (const Condition& each : trigger.required)
                checkCondition(memberOf(field, "if"), each);
            for (const Condition& each : trigger.unless)
                checkCondition(memberOf(field, "unless"), each);
        }
    }

private:
    [[nodiscard]] bool lacks(Action action) const {
        return std::ranges::none_of(
            inPlay_, [action](const Ruleset* rules) { return rules->allows(action); });
    }

    void checkActions(const json::Field& field, const Trigger& trigger) const {
        if (trigger.move && trigger.move->action && lacks(*trigger.move->action))
            memberOf(field, "move")
                .warning(fmt::format(
                    R"({ruleset} has no such move, so nothing happens; choose another, or turn it on in "rules")",
                    fmt::arg("ruleset", inQuotes(base_->name))));
        if (trigger.on == Trigger::On::Hold && lacks(Action::Hold))
            memberOf(field, "on")
                .warning(fmt::format(
                    R"({ruleset} has no hold, so this is never set off; add "rules": {{"hold": true}})",
                    fmt::arg("ruleset", inQuotes(base_->name))));
        if (trigger.hole && !trigger.hole->of)
            checkColumn(memberOf(field, "hole"), trigger.hole->number + trigger.hole->spread);
    }

    void checkCells(const json::Field& field, const Trigger& trigger) const {
        for (const Quantity quantity : trigger.quantitiesRead()) {
            if (!quantity.isOfCells()) continue;
            checkColumn(field, quantity.index);
            checkRow(field, quantity.row);
        }
    }

    void checkCondition(const json::Field& conditions, const Condition& condition) const {
        const json::Field field = memberOf(conditions, nameOf(condition.quantity, *mode_));
        bool needsSpin = condition.quantity == Fact::Spin;
        for (const Condition::Range& range : condition.alternatives) {
            // The value of the range that is closest to 0.
            std::int64_t closest = range.min && !range.min->of ? range.min->number : 0;
            closest = std::max<std::int64_t>(closest, 0);
            if (range.max && !range.max->of) closest = std::min(closest, range.max->number);
            if (condition.quantity == Fact::Column) checkColumn(field, closest);
            if (condition.quantity == Fact::Row) checkRow(field, closest);
            needsSpin = needsSpin && closest > 0;
        }
        if (needsSpin &&
            std::ranges::none_of(inPlay_, [](const Ruleset* rules) { return scoresSpins(*rules); }))
            field.warning(fmt::format(
                R"(nothing is a spin under {ruleset}, so this never holds; name another "ruleset")",
                fmt::arg("ruleset", inQuotes(base_->name))));
    }

    void checkColumn(const json::Field& field, std::int64_t column) const {
        if (column < 0 || column >= base_->board.width)
            field.warning(fmt::format(
                "column {column} is off the board; under {ruleset} they run from 0 to {last}",
                fmt::arg("column", column), fmt::arg("ruleset", inQuotes(base_->name)),
                fmt::arg("last", base_->board.width - 1)));
    }

    void checkRow(const json::Field& field, std::int64_t row) const {
        if (row < 0 || row >= base_->board.rows())
            field.warning(fmt::format("row {row} is off the board; under {ruleset} they run from 0 "
                                      "at the floor to {last}, hidden ones included",
                                      fmt::arg("row", row),
                                      fmt::arg("ruleset", inQuotes(base_->name)),
                                      fmt::arg("last", base_->board.rows() - 1)));
    }

    const Mode* mode_;
    const Ruleset* base_;
    std::vector<const Ruleset*> inPlay_;
};

} // namespace

void warnOfIdleTriggers(const json::Field& document, const Mode& mode, const Ruleset& rules) {
    const auto partAt = [&document](std::string_view key, std::size_t index) {
        return json::Field(document.value()[key].items().at(index), document.diagnostics());
    };
    std::vector<const Ruleset*> all{&rules};
    for (std::size_t index = 0; index < mode.phases.size(); ++index) {
        const ModePhase& phase = mode.phases[index];
        all.push_back(phase.rules ? phase.rules.get() : &rules);
        TriggerFit(mode, rules, {all.back()}).check(partAt("phases", index), phase.triggers);
    }
    const TriggerFit fit(mode, rules, std::move(all));
    fit.check(document, mode.triggers);
    for (std::size_t index = 0; index < mode.stages.size(); ++index)
        fit.check(partAt("stages", index), mode.stages[index].triggers);
}

} // namespace kickwell
