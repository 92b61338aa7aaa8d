#include "rules/idle_kicks.hpp"

#include "base/text.hpp"
#include "engine/names.hpp"
#include "rules/turn_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

bool isWrittenIn(const json::Field& document, const json::Place& place) {
    return place.file() == document.value().place().file();
}

/// The table that the author of an unused one most likely wanted to change.
std::optional<std::string> tableMeantBy(const std::string& name, const json::Value& pieces,
                                        const std::vector<std::string>& inherited) {
    for (const json::Member& piece : pieces.members())
        if (sameKeyword(piece.key, name) && piece.value["kicks"].isString())
            return piece.value["kicks"].text();
    return nearest(name, inherited);
}

void warnOfMisnamedTables(const json::Field& document) {
    const json::Value& pieces = document.value()["pieces"];
    const std::vector<json::Member>& tables = document.value()["kicks"].members();
    std::vector<std::string> inherited;
    for (const json::Member& table : tables)
        if (!isWrittenIn(document, table.keyPlace) && !table.value.isNull())
            inherited.push_back(table.key);

    for (const json::Member& table : tables) {
        const bool isUsed = std::ranges::any_of(pieces.members(), [&](const json::Member& piece) {
            const std::string& name = piece.value["kicks"].text();
            return name == table.key ||
                   (sameKeyword(name, table.key) && std::ranges::count(inherited, name) == 0);
        });
        if (isUsed || !isWrittenIn(document, table.keyPlace) || !table.value.isObject()) continue;
        if (const auto meant = tableMeantBy(table.key, pieces, inherited))
            document.diagnostics().warning(
                table.keyPlace, fmt::format("no piece uses the table {table}; did you mean "
                                            "{meant}? If not, name it in a piece's \"kicks\"",
                                            fmt::arg("table", inQuotes(table.key)),
                                            fmt::arg("meant", inQuotes(*meant))));
    }
}

void warnOfHalfTurns(const json::Field& document) {
    constexpr std::size_t states = stateNames.size();
    for (const json::Member& table : document.value()["kicks"].members()) {
        for (std::size_t from = 0; from < states; ++from) {
            const json::Value& tests = table.value[turnName(from, (from + 2) % states)];
            if (tests.isNull() || !isWrittenIn(document, tests.place())) continue;
            document.diagnostics().warning(tests.place(),
                                           R"(these rules have no half rotation; add "rotations": )"
                                           R"(["cw", "ccw", "180"] for these tests to be tried)");
            return;
        }
    }
}

} // namespace

void warnOfIdleKicks(const json::Field& document, const Ruleset& rules) {
    warnOfMisnamedTables(document);
    // A file that lists its own rotations has left the half turn out on purpose.
    const json::Value& rotations = document.value()["rotations"];
    const bool isChosen = !rotations.isNull() && isWrittenIn(document, rotations.place());
    if (!isChosen && !rules.rotations.at(indexOf(Turn::Half))) warnOfHalfTurns(document);
}

} // namespace kickwell
