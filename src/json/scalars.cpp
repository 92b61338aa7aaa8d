#include "base/plural.hpp"
#include "base/text.hpp"
#include "json/reader.hpp"
#include "json/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace kickwell::json {
namespace {

/// Reports that the field is not the number or the truth value that `what` describes.
void expectedLiteral(const Field& field, const std::string& what) {
    const Value& value = field.value();
    const bool isQuoted = value.isString() && isLiteral(lowerCase(value.text()));
    field.expected(isQuoted ? fmt::format("{value} without quotes", fmt::arg("value", what))
                            : what);
}

template <typename Integer>
std::optional<Integer> readWhole(const Field& field, Integer min, Integer max) {
    if (!field) return std::nullopt;
    if (const auto digits = wholeDigits(field.value().text()); digits && field.value().isNumber()) {
        Integer value = 0;
        const auto result = std::from_chars(digits->data(), digits->data() + digits->size(), value);
        if (result.ec == std::errc() && value >= min && value <= max) return value;
    }
    expectedLiteral(field, fmt::format("a whole number from {min} to {max}", fmt::arg("min", min),
                                       fmt::arg("max", max)));
    return std::nullopt;
}

std::string plainNumber(double value) {
    const std::string text = Value(value).text();
    const auto decimal = Decimal::parse(text);
    return decimal ? decimal->text() : text;
}

std::string numberBetween(double min, double max) {
    return fmt::format("a number from {min} to {max}", fmt::arg("min", plainNumber(min)),
                       fmt::arg("max", plainNumber(max)));
}

std::optional<std::string> readGridRow(const Field& row) {
    auto cells = row.string();
    for (std::size_t x = 0; cells && x < cells->size(); ++x) {
        char& cell = (*cells)[x];
        const bool letter = (cell >= 'a' && cell <= 'z') || (cell >= 'A' && cell <= 'Z');
        if (cell == '_' || cell == '0' || cell == ' ') cell = '.';
        if (cell == '1') cell = '#';
        if (letter || cell == '.' || cell == '#') continue;
        row.error(fmt::format("{character} is not a cell; use a letter, # or 1 for a filled one, "
                              "and . _ 0 or a space for an empty one",
                              fmt::arg("character", inQuotes(characters(*cells, x, 1)))));
        return std::nullopt;
    }
    return cells;
}

} // namespace

std::optional<bool> Field::boolean() const {
    if (value_->isBoolean()) return value_->isTrue();
    if (*this) expectedLiteral(*this, "true or false");
    return std::nullopt;
}

std::optional<std::string> Field::string() const {
    if (!is(Type::String, "text in double quotes")) return std::nullopt;
    return value_->text();
}

std::optional<int> Field::integer(int min, int max) const { return readWhole(*this, min, max); }

std::optional<std::int64_t> Field::integer64(std::int64_t min, std::int64_t max) const {
    return readWhole(*this, min, max);
}

std::optional<std::uint64_t> Field::unsigned64() const {
    return readWhole<std::uint64_t>(*this, 0, UINT64_MAX);
}

std::optional<Decimal> Field::decimal(double min, double max) const {
    if (!*this) return std::nullopt;
    const auto found = value_->isNumber() ? Decimal::parse(value_->text()) : std::nullopt;
    if (found && found->toDouble() >= min && found->toDouble() <= max) return found;
    expectedLiteral(*this, numberBetween(min, max));
    return std::nullopt;
}

std::optional<double> Field::number(double min, double max) const {
    const auto found = decimal(min, max);
    return found ? std::optional(found->toDouble()) : std::nullopt;
}

std::optional<Duration> Field::duration(double maxMilliseconds) const {
    if (!*this) return std::nullopt;
    const std::string text(trimmed(value_->text()));
    const auto bare = Decimal::parse(text);
    if (bare == Decimal{}) return Duration{};
    const auto found = Duration::parse(text);
    if (found && found->milliseconds() <= maxMilliseconds) return found;
    if (found)
        error(fmt::format("{duration} is too long; the limit is {limit}s",
                          fmt::arg("duration", inQuotes(text)),
                          fmt::arg("limit", plainNumber(maxMilliseconds / 1000))));
    else if (bare > Decimal{})
        error(fmt::format(R"(the duration {number} has no unit; write "{number}ms" for )"
                          R"(milliseconds or "{number}f" for frames, or "{number}s" for seconds)",
                          fmt::arg("number", shortened(text))));
    else
        expected(R"(a duration such as "500ms", "0.5s" or "30f")");
    return std::nullopt;
}

std::optional<Color> Field::color() const {
    if (!*this) return std::nullopt;
    if (const auto found = Color::parse(value_->text()); found && value_->isString()) return found;
    const std::optional<std::string> meant = nearest(value_->text(), Color::names());
    expected(meant ? fmt::format(R"(a colour such as "#35c7e0" or {name})",
                                 fmt::arg("name", inQuotes(*meant)))
                   : fmt::format(R"(a colour such as "#35c7e0" or a name, {names})",
                                 fmt::arg("names", alternatives(Color::names()))));
    return std::nullopt;
}

std::optional<Grid> Field::grid(int maxWidth, int maxHeight) const {
    if (!is(Type::Array, R"(a grid: a list of rows such as [".X.", "XXX"])")) return std::nullopt;
    const std::size_t errorsBefore = diagnostics_->errorCount();
    if (std::ssize(value_->items()) > maxHeight) {
        error(fmt::format("this grid has {count} rows; the limit is {limit}",
                          fmt::arg("count", value_->items().size()), fmt::arg("limit", maxHeight)));
        return std::nullopt;
    }
    Grid rows;
    for (const Field& row : items()) {
        const auto cells = readGridRow(row);
        if (!cells) continue;
        if (std::ssize(*cells) > maxWidth)
            row.error(fmt::format("this row has {count} cells; the limit is {limit}",
                                  fmt::arg("count", cells->size()), fmt::arg("limit", maxWidth)));
        else if (!rows.empty() && cells->size() != rows.front().size())
            row.error(formatPlural(
                std::ssize(*cells),
                "this row has 1 cell, but the first has {first}; make every row the same length",
                "this row has {count} cells, but the first has {first}; make every row the same "
                "length",
                fmt::arg("first", rows.front().size())));
        else
            rows.push_back(*cells);
    }
    if (diagnostics_->errorCount() != errorsBefore) return std::nullopt;
    return rows;
}

std::optional<std::size_t> Field::choice(const std::vector<std::string>& names,
                                         std::string_view kind) const {
    if (!*this) return std::nullopt;
    if (!value_->isString() && !value_->isNumber()) { // a number, for names such as 180
        expected(alternatives(names));
        return std::nullopt;
    }
    const std::string& word = value_->text();
    auto found = std::ranges::find(names, word);
    if (found == names.end())
        found = std::ranges::find_if(names, [this, &word](const std::string& name) {
            return value_->isNumber() ? sameNumber(name, word) : sameKeyword(name, word);
        });
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    error(unknownName(kind, word, names));
    return std::nullopt;
}

} // namespace kickwell::json
