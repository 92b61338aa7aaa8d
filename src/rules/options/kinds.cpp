#include "rules/options/kinds.hpp"

#include "base/text.hpp"
#include "rules/fields.hpp"
#include "rules/time_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kickwell::options {
namespace {

using json::Decimal;

constexpr std::int64_t billionthsInAThousandth = Decimal::scale / 1000;
constexpr std::chrono::milliseconds longestRealTime = std::chrono::days(1);

std::string textOfThousandths(std::int64_t thousandths) {
    return Decimal{thousandths * billionthsInAThousandth}.text();
}

std::int64_t thousandthsIn(Decimal number) {
    return scaled(number.billionths, 1, billionthsInAThousandth);
}

/// The time that a row takes at a speed of the default clock, to the nearest millisecond.
std::chrono::microseconds rowTimeOf(Speed speed) {
    return Clock{}.timeOf(scaled(oneRow, 1, speed));
}

} // namespace

Syntax Integer::syntax() const { return {{.type = Form::Type::Integer, .min = min, .max = max}}; }

void IntegerOr::read(const json::Field& field, std::optional<int>& value,
                     const Ruleset& rules) const {
    if (field.value().isNumber())
        range.read(field, value.emplace(), rules);
    else if (sameKeyword(field.value().text(), keyword))
        value.reset();
    else
        field.expected(fmt::format("a whole number from {min} to {max}, or {keyword}",
                                   fmt::arg("min", range.min), fmt::arg("max", range.max),
                                   fmt::arg("keyword", inQuotes(keyword))));
}

json::Value IntegerOr::write(std::optional<int> value) const {
    return value ? json::Value(*value) : json::Value(keyword);
}

void Ceiling::read(const json::Field& field, std::int64_t& value, const Ruleset& /*rules*/) const {
    if (field.value().isFalse())
        value = max;
    else
        field.read(value, 1, max);
}

json::Value Ceiling::write(std::int64_t value) const {
    return value == max ? json::Value(false) : json::Value(value);
}

Syntax Thousandths::syntax() const {
    return {{.type = Form::Type::Decimal, .min = min, .max = max}, alias(false)};
}

void Thousandths::read(const json::Field& field, int& value, const Ruleset& /*rules*/) const {
    const auto number =
        field.value().isFalse() ? Decimal{min * Decimal::scale} : field.decimal(min, max);
    if (!number) return;
    value = static_cast<int>(thousandthsIn(*number));
    if (number->billionths % billionthsInAThousandth != 0)
        field.warning(fmt::format("only three decimal places count, so this is taken as {number}",
                                  fmt::arg("number", textOfThousandths(value))));
}

json::Value Thousandths::write(int value) { return json::Value::number(textOfThousandths(value)); }

std::optional<std::size_t> readLiteral(const json::Field& field, const Syntax& literals) {
    const json::Value& value = field.value();
    std::vector<std::string> keywords;
    std::vector<std::string> spellings;
    for (std::size_t index = 0; index < literals.size(); ++index) {
        const json::Value& word = literals[index].literal;
        if (word.type() == value.type() && sameKeyword(word.text(), value.text())) return index;
        if (word.isString()) keywords.push_back(word.text());
        spellings.push_back(json::toCompact(word));
    }
    if (keywords.size() == literals.size() ||
        (value.isString() && nearest(value.text(), keywords))) {
        static_cast<void>(field.choice(keywords));
        return std::nullopt;
    }
    const std::string last = spellings.back();
    spellings.pop_back();
    field.expected(fmt::format("{others} or {last}", fmt::arg("others", fmt::join(spellings, ", ")),
                               fmt::arg("last", last)));
    return std::nullopt;
}

Syntax Duration::syntax() const { return {{.type = Form::Type::Duration, .max = longest.count()}}; }

void Duration::read(const json::Field& field, Ticks& value, const Ruleset& rules) const {
    const auto duration = field.duration(static_cast<double>(longest.count()));
    if (!duration) return;
    value = toTicks(*duration, rules.clock);
    if (value == 0 && duration->amount.billionths > 0)
        field.warning(R"(this is less than half a tick of the "clock", so it is no time at all; )"
                      "make it longer, or write 0");
}

json::Value Duration::write(Ticks value) { return RealTime::write(Clock{}.timeOf(value)); }

void Duration::adapt(Ticks& value, const Clock& clock) {
    value = clock.ticksIn(Clock{}.timeOf(value));
}

Syntax RealTime::syntax() {
    return {{.type = Form::Type::RealTime, .min = 1, .max = longestRealTime.count()}};
}

void RealTime::read(const json::Field& field, std::chrono::microseconds& value,
                    const Ruleset& /*rules*/) {
    const auto time = field.duration(static_cast<double>(longestRealTime.count()));
    if (!time) return;
    value = std::chrono::microseconds(thousandthsIn(time->amount));
    if (time->inFrames || value < std::chrono::milliseconds(1))
        field.expected(
            R"(a real time of at least 1ms, such as "120s" (a mode knows no frames), or false)");
}

json::Value RealTime::write(std::chrono::microseconds value) {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(value);
    if (value == seconds && seconds.count() > 0) return fmt::format("{}s", seconds.count());
    return fmt::format("{}ms", textOfThousandths(value.count()));
}

Syntax FallSpeed::syntax() { return {{.type = Form::Type::Speed}, literal(false)}; }

void FallSpeed::read(const json::Field& field, Speed& value, const Ruleset& rules) {
    value = readSpeed(field, rules.clock).value_or(value);
}

json::Value FallSpeed::write(Speed value) {
    if (value == 0) return false;
    return value > oneRow ? json::Value("instant") : RealTime::write(rowTimeOf(value));
}

void FallSpeed::adapt(Speed& value, const Clock& clock) {
    if (value == 0 || value > oneRow) return;
    const std::int64_t second = std::chrono::microseconds(std::chrono::seconds(1)).count();
    value =
        std::min(instantSpeed, scaled(clock.oneRowPerSecond(), second, rowTimeOf(value).count()));
}

Syntax Label::syntax() const {
    return {{.type = Form::Type::Text, .max = static_cast<std::int64_t>(longest)}};
}

void Label::read(const json::Field& field, std::string& value, const Ruleset& /*rules*/) const {
    const auto text = field.string();
    if (!text) return;
    if (countCharacters(*text) > longest)
        field.error(fmt::format("this text is too long; the limit is {limit} characters",
                                fmt::arg("limit", longest)));
    value = printable(*text);
    if (value != *text)
        field.warning("a line break, tab or other control character cannot be shown in this "
                      "text; remove it");
}

void BlockColor::read(const json::Field& field, Rgb& value, const Ruleset& /*rules*/) {
    value = readBlockColor(field).value_or(value);
}

json::Value BlockColor::write(Rgb value) { return fmt::format("#{:06x}", value); }

Syntax PieceSet::syntax() {
    return {{.type = Form::Type::Set,
             .max = limits::maxPieces,
             .items = {{.type = Form::Type::PieceName}}},
            alias(false)};
}

void PieceSet::read(const json::Field& field, std::vector<PieceId>& value, const Ruleset& rules) {
    value.clear();
    for (const std::size_t index : readDistinct(field, pieceNamesOf(rules), "piece"))
        value.push_back(static_cast<PieceId>(index));
}

std::vector<std::string> pieceNamesOf(const Ruleset& rules) {
    std::vector<std::string> names(rules.pieces.size());
    std::ranges::transform(rules.pieces, names.begin(), &PieceType::name);
    return names;
}

} // namespace kickwell::options
