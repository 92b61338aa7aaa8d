#include "base/text.hpp"
#include "match/counters.hpp"
#include "match/medals.hpp"
#include "match/mode_reader.hpp"
#include "rules/fields.hpp"

namespace kickwell {
namespace {

constexpr int largestIcon = 8;

/// Whether every game that earns `one` earns `other` too. Grades have no order without a ruleset.
bool earnsToo(const Medal& one, const Medal& other) {
    const auto isImplied = [&one](const Medal::Mark& asked) {
        return std::ranges::any_of(one.marks, [&asked](const Medal::Mark& met) {
            return met.quantity == asked.quantity && met.isCeiling == asked.isCeiling &&
                   met.grade == asked.grade &&
                   (met.isCeiling ? met.value <= asked.value : met.value >= asked.value);
        });
    };
    return (one.won || !other.won) && std::ranges::all_of(other.marks, isImplied);
}

} // namespace

void ModeReader::readCard(json::Object& root) {
    mode_->icon = root["icon"].grid(largestIcon, largestIcon).value_or(json::Grid{});
    if (const json::Field color = root["color"]) mode_->color = readBlockColor(color);

    const json::Field medals = root["medals"];
    if (!medals || medals.value().isFalse()) return;
    for (const json::Field& item : medals.items(medalCount, medalCount))
        item.object([&](json::Object& keys) { mode_->medals.push_back(readMedal(keys)); });
    if (!medals.diagnostics().hasErrors() &&
        std::ranges::adjacent_find(mode_->medals, earnsToo) != mode_->medals.end())
        medals.warning("one of these is never given, since the next is no harder; list bronze "
                       "first, and gold last");
    if (mode_->rank == Mode::Rank::Unranked)
        medals.warning(R"(medals are kept with the records, so the mode needs a "rank")");
}

Medal ModeReader::readMedal(json::Object& keys) {
    Medal medal;
    for (const std::string& name : quantityNames()) {
        const Quantity quantity = quantityNamed(name, *mode_).value_or(Quantity{});
        if (quantity.kind != Quantity::Kind::Fact && keys[name])
            readMarks(keys[name], quantity, medal);
    }
    // Giving up at once would stay under any ceiling.
    medal.won = std::ranges::any_of(medal.marks, &Medal::Mark::isCeiling);
    if (!quantityNamed("won", *mode_)) keys["won"].read(medal.won);
    if (medal.marks.empty() && !medal.won && !keys.field().diagnostics().hasErrors())
        keys.field().error(R"(this medal asks for nothing; write {"lines": 50} or {"won": true})");
    return medal;
}

void ModeReader::readMarks(const json::Field& field, Quantity quantity, Medal& medal) {
    if (quantity == Counter::Grade) {
        if (readGrade(field)) medal.marks.push_back({quantity, 0, false, field.value().text()});
        return;
    }
    const auto add = [&](const json::Field& bound, bool isCeiling) {
        if (!isTime(quantity)) {
            if (const auto value = bound.integer64(0, limits::maxTally))
                medal.marks.push_back({quantity, *value, isCeiling});
            return;
        }
        const std::optional<json::Duration> time = bound.duration();
        if (time && time->inFrames)
            bound.expected(R"(a time such as "90s", not frames)");
        else if (time)
            medal.marks.push_back(
                {quantity, time->amount.billionths / json::Decimal::scale, isCeiling});
    };
    if (!field.value().isObject()) {
        add(field, isTime(quantity));
        return;
    }
    field.object([&](json::Object& bounds) {
        add(bounds["min"], false);
        add(bounds["max"], true);
    });
}

} // namespace kickwell
