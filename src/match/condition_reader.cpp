#include "base/text.hpp"
#include "match/counters.hpp"
#include "match/mode_reader.hpp"
#include "match/notation.hpp"
#include "rules/time_fields.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

std::optional<Amount> numberIfAny(const auto& number) {
    return number ? std::optional{Amount{static_cast<std::int64_t>(*number)}} : std::nullopt;
}

bool hasNoOrder(Quantity quantity) {
    return quantity == Fact::Piece || quantity == Fact::PerfectClear ||
           quantity == Fact::BackToBack;
}

/// What to write instead, if `text` is an attempt at a formula.
std::optional<std::string_view> adviceOnFormula(std::string_view text) {
    if (json::Decimal::parse(text)) return "a number has no quotes; remove them";
    if (text.find_first_of("<>=") != std::string_view::npos)
        return R"(there are no comparisons; write a range, such as {"min": 4} or {"max": "lines"})";
    if (text.find_first_of("+-*/") != std::string_view::npos)
        return R"(there are no formulas; work the amount out in a tally, with "set", "add" and )"
               R"("subtract", and name that)";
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
            field.diagnostics().error(
                member.keyPlace(),
                unknownName("counter, tally or fact", member.key(), quantityNames()));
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
    if (!field.value().isObject()) {
        const std::optional<Amount> exact = readValue(field, quantity);
        return {exact, exact};
    }
    Condition::Range range;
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
    if (hasNoOrder(quantity)) return numberIfAny(field.boolean());

    const bool isName = field.value().isString() && quantityNamed(field.value().text(), *mode_);
    if (quantity == Counter::Grade && !isName) return numberIfAny(readGrade(field));
    const bool isTally = quantity.kind == Quantity::Kind::Tally;
    if ((isTime(quantity) && !isName) || (isTally && holdsDuration(field)))
        return readMilliseconds(field);
    return readAmount(field, -limits::maxTally, limits::maxTally);
}

bool ModeReader::holdsDuration(const json::Field& field) const {
    const json::Value& value = field.value();
    return value.isString() && !quantityNamed(value.text(), *mode_) &&
           !json::Decimal::parse(value.text()) && json::Duration::parse(value.text());
}

std::optional<Amount> ModeReader::readMilliseconds(const json::Field& field) {
    // Frames go through the clock as the counter's ticks do, so that equal times are equal.
    const std::optional<json::Duration> time = field.duration();
    if (!time) return std::nullopt;
    if (!time->inFrames) return Amount{time->amount.billionths / json::Decimal::scale};
    const Ruleset* const rules = neededRules();
    if (rules == nullptr) return std::nullopt;
    return Amount{rules->clock.timeOf(toTicks(*time, rules->clock)) / std::chrono::milliseconds{1}};
}

std::optional<Amount> ModeReader::readAmount(const json::Field& field, std::int64_t min,
                                             std::int64_t max) const {
    if (!field.value().isString()) return numberIfAny(field.integer64(min, max));
    const std::string& name = field.value().text();
    const std::optional<Quantity> quantity = quantityNamed(name, *mode_);
    if (const auto advice = adviceOnFormula(name); advice && !quantity)
        field.error(std::string{*advice});
    else if (!quantity)
        field.error(unknownName("counter, tally or fact", name, quantityNames()));
    else if (quantity == Fact::Piece || quantity == Fact::Spin)
        field.error(fmt::format(R"({name} is not a number; test it with "if")",
                                fmt::arg("name", inQuotes(name))));
    else
        return Amount{.of = quantity};
    return std::nullopt;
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

std::optional<std::chrono::nanoseconds> ModeReader::readTime(const json::Field& field,
                                                             bool mayBeZero) {
    const std::optional<json::Duration> time = field.duration();
    if (!time) return std::nullopt;
    std::chrono::nanoseconds length{time->amount.billionths / 1000};
    if (time->inFrames) {
        const Ruleset* const rules = neededRules();
        const Ratio rate = (rules != nullptr ? rules->clock : Clock{}).framesPerSecond;
        length = std::chrono::nanoseconds{
            scaled(time->amount.billionths, rate.denominator, rate.numerator)};
    }
    if (!mayBeZero && length < std::chrono::milliseconds{1})
        field.expected("a time of at least 1ms");
    return length;
}

} // namespace kickwell
