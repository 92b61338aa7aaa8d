#include "replay/stored_values.hpp"

#include "base/text.hpp"
#include "engine/clock.hpp"
#include "engine/limits.hpp"

namespace kickwell {
namespace {

constexpr std::int64_t billionthsPerMicrosecond = json::Decimal::scale / 1000;
constexpr std::chrono::seconds longestHandlingDelay{60};

} // namespace

json::Value toJson(std::chrono::microseconds time) {
    return json::Duration{{time.count() * billionthsPerMicrosecond}}.text();
}

void readTime(const json::Field& field, std::chrono::microseconds& time,
              std::chrono::milliseconds max) {
    const auto found = field.duration(static_cast<double>(max.count()));
    if (!found) return;
    // Players know their handling in frames too, which here are sixtieths of a second.
    const std::int64_t divisor = found->inFrames ? 60 * 1000 : billionthsPerMicrosecond;
    time = std::chrono::microseconds(scaled(found->amount.billionths, 1, divisor));
}

void readDate(const json::Field& field, Date& date) {
    if (const auto found = parseDate(field.value().text()))
        date = *found;
    else if (field)
        field.expected(R"(a date such as "2026-01-31T18:05:09Z")");
}

void readLabel(const json::Field& field, std::string& label) {
    if (const auto text = field.string()) label = printable(*text);
}

json::Value toJson(const Handling& handling) {
    return json::Value::object({{"das", toJson(handling.das)},
                                {"arr", toJson(handling.arr)},
                                {"das_cut", toJson(handling.dasCut)},
                                {"hard_drop_guard", toJson(handling.hardDropGuard)},
                                {"soft_drop_factor", handling.softDropFactor},
                                {"irs", handling.initialRotation},
                                {"ihs", handling.initialHold}});
}

void readHandling(json::Object& keys, Handling& handling) {
    readTime(keys["das"], handling.das, longestHandlingDelay);
    readTime(keys["arr"], handling.arr, longestHandlingDelay);
    readTime(keys["das_cut"], handling.dasCut, longestHandlingDelay);
    readTime(keys["hard_drop_guard"], handling.hardDropGuard, longestHandlingDelay);
    keys["soft_drop_factor"].read(handling.softDropFactor, 0, limits::maxFactor);
    keys["irs"].read(handling.initialRotation);
    keys["ihs"].read(handling.initialHold);
    keys.allowOtherKeys();
}

} // namespace kickwell
