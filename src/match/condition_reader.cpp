#include "base/text.hpp"
#include "match/counters.hpp"
#include "match/mode_reader.hpp"
#include "match/notation.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

/// They may all be tested in every tick, and on a server too.
constexpr int mostComparisons = 2000;

std::optional<Amount> numberIfAny(const auto& number) {
    return number ? std::optional{Amount{static_cast<std::int64_t>(*number)}} : std::nullopt;
}

bool isFlag(Quantity quantity) {
    return quantity == Fact::PerfectClear || quantity == Fact::BackToBack ||
           quantity == Fact::Covered || quantity == Fact::Immobile || quantity == Fact::ManualLock;
}

bool hasNoOrder(Quantity quantity) {
    return quantity == Fact::Piece || quantity == Fact::State || isFlag(quantity);
}

/// Whether an object is an amount, rather than a range.
bool isAmountObject(const json::Value& value) {
    return std::ranges::any_of(std::array{"by", "table", "random", "filled", "height_of"},
                               [&value](const char* key) { return !value[key].isNull(); });
}

/// What to write instead, if `key` is an attempt at logic.
std::optional<std::string> adviceOnLogic(std::string_view key) {
    if (key == "and" || key == "all")
        return R"(all the keys of a condition must hold; write them side by side, as in )"
               R"({"cleared": 2, "spin": "full"})";
    if (key == "or" || key == "any")
        return R"(there is no "or"; list the values of one key, as in {"cleared": [2, 4]}, or )"
               R"(write a trigger for each case)";
    if (key == "not") return R"(there is no "not"; write what must not hold in "unless")";
    return std::nullopt;
}

} // namespace

std::vector<Condition> ModeReader::readConditions(const json::Field& field) {
    std::vector<Condition> conditions;
    if (field && !field.value().isObject()) {
        field.expected(R"(conditions that must all hold, such as {"cleared": {"min": 2}})");
        return conditions;
    }
    for (const json::Field& member : field.members(limits::maxAlternatives)) {
        const std::optional<Quantity> quantity = quantityNamed(member.key(), *mode_);
        if (!quantity) {
            field.diagnostics().error(member.keyPlace(),
                                      adviceOnLogic(member.key())
                                          .value_or(unknownName("counter, tally or fact",
                                                                member.key(), quantityNames())));
            continue;
        }
        Condition& condition = conditions.emplace_back(Condition{*quantity});
        for (const json::Field& item : member.value().isArray()
                                           ? member.items(1, limits::maxAlternatives)
                                           : std::vector{member})
            condition.alternatives.push_back(readRange(item, *quantity));
    }
    return conditions;
}

Condition::Range ModeReader::readRange(const json::Field& field, Quantity quantity) {
    if (++comparisons_ == mostComparisons + 1)
        field.error(fmt::format("a mode's conditions may hold {most} values and ranges in all; "
                                "a range or a \"table\" can stand for many values",
                                fmt::arg("most", mostComparisons)));
    if (!field.value().isObject() || isAmountObject(field.value())) {
        const std::optional<Amount> exact = readValue(field, quantity);
        return {exact, exact};
    }
    Condition::Range range;
    for (const json::Member& member : field.value().members()) {
        const std::optional<std::string> advice = adviceOnLogic(member.key);
        if (!advice) continue;
        field.diagnostics().error(member.keyPlace, *advice);
        return range;
    }
    if (hasNoOrder(quantity)) {
        field.expected("one value, or a list of alternatives");
        return range;
    }
    field.object([&](json::Object& keys) {
        range = {readValue(keys["min"], quantity), readValue(keys["max"], quantity)};
        if (!keys["min"] && !keys["max"]) field.error(R"(give a "min", a "max" or both)");
    });
    if (range.min && range.max && !range.min->of && !range.max->of && !mode_->needsRules &&
        range.min->number > range.max->number)
        field.error(R"(this "min" is above its "max", so it can never hold; swap them)");
    return range;
}

std::optional<Amount> ModeReader::readValue(const json::Field& field, Quantity quantity) {
    if (!field) return std::nullopt;
    if (quantity == Fact::Piece) {
        const Ruleset* const rules = neededRules();
        if (!field.string() || rules == nullptr) return std::nullopt;
        return numberIfAny(readPieceName(*rules, field));
    }
    if (quantity == Fact::Spin)
        return numberIfAny(field.choice({spinNames.begin(), spinNames.end()}, "spin"));
    if (quantity == Fact::State)
        return numberIfAny(field.choice({stateNames.begin(), stateNames.end()}, "state"));
    if (isFlag(quantity)) return numberIfAny(field.boolean());
    if (!field.value()["random"].isNull()) {
        field.error(
            R"(a condition draws nothing; "set" a tally to this in an earlier trigger, and )"
            R"(test that)");
        return std::nullopt;
    }

    const bool isName = field.value().isObject() ||
                        (field.value().isString() && quantityNamed(field.value().text(), *mode_));
    if (quantity == Counter::Grade && !isName) return numberIfAny(readGrade(field));
    const bool isTally = quantity.kind == Quantity::Kind::Tally;
    if ((isTime(quantity) && !isName) || (isTally && holdsDuration(field)))
        return readMilliseconds(field);
    return readAmount(field, -limits::maxTally, limits::maxTally);
}

std::optional<std::int64_t> ModeReader::readGrade(const json::Field& field) {
    if (!field.string()) return std::nullopt;
    const Ruleset* const rules = neededRules();
    if (rules == nullptr) return 1;
    std::vector<std::string> names;
    names.reserve(rules->grades.size() + mode_->grades.size());
    for (const Grade& grade : rules->grades) names.push_back(grade.name);
    names.insert(names.end(), mode_->grades.begin(), mode_->grades.end());
    if (names.empty()) {
        field.error(R"(neither the rules nor the mode have "grades")");
        return std::nullopt;
    }
    const auto index = field.choice(names, "grade");
    return index ? std::optional{static_cast<std::int64_t>(*index) + 1} : std::nullopt;
}

} // namespace kickwell
