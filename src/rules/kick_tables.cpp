#include "rules/kick_tables.hpp"

#include "base/text.hpp"
#include "rules/fields.hpp"
#include "rules/turn_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

constexpr std::size_t mostKickTables = 128;

Point readOffset(const json::Field& field) {
    Point offset;
    if (field.value().items().size() != 2) {
        if (field)
            field.error(
                "a test is two whole numbers, [x, y], and a rotation is a list of tests: [[0, "
                "0], [-1, 0]]");
        return offset;
    }
    const std::vector<json::Field> parts = field.items();
    parts[0].read(offset.x, -limits::maxKickDistance, limits::maxKickDistance);
    parts[1].read(offset.y, -limits::maxKickDistance, limits::maxKickDistance);
    return offset;
}

void readConditions(const json::Field& field, Kick& kick) {
    const std::vector<std::string> names(kickConditionNames.begin(), kickConditionNames.end());
    for (const json::Field& item :
         field.value().isArray() ? field.items(0, names.size()) : std::vector{field})
        if (const auto index = item.choice(names, "condition")) kick.when.set(*index);
    if (kick.needs(KickCondition::Grounded) && kick.needs(KickCondition::Airborne))
        field.error(R"(a piece is never both "grounded" and "airborne", so this test would never )"
                    "be tried; remove one, or both to try it always");
}

Kick readTest(const json::Field& field) {
    if (!field.value().isObject()) return {.offset = readOffset(field)};
    Kick kick;
    field.object([&kick](json::Object& keys) {
        kick.offset = readOffset(keys["offset"].required());
        readConditions(keys["when"], kick);
        if (const json::Field limit = keys["limit"]; !limit.value().isFalse())
            limit.read(kick.limit, 1, limits::maxKickUses);
        keys["spin"].read(kick.makesSpinFull, {{"full", true}});
    });
    return kick;
}

/// Whether `later` can never win, because `earlier` is tried whenever it is.
bool hidesTest(const Kick& earlier, const Kick& later) {
    return earlier.offset == later.offset && (earlier.when & ~later.when).none() &&
           (earlier.limit == 0 || (later.limit != 0 && later.limit <= earlier.limit));
}

std::vector<Kick> readTests(const json::Field& field) {
    std::vector<Kick> tests;
    for (const json::Field& item : field.items(1, limits::maxTestsPerTurn))
        tests.push_back(readTest(item));
    return tests;
}

/// A test of the offset form is a repeat only if it is one in every row.
void warnOfRepeats(const json::Field& firstRow, const std::vector<std::vector<Kick>>& rows) {
    const std::vector<json::Field> items = firstRow.items();
    for (std::size_t later = 1; later < items.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (!std::ranges::all_of(
                    rows, [&](const auto& row) { return hidesTest(row[earlier], row[later]); }))
                continue;
            items[later].warning(fmt::format("test {later} is listed twice: it repeats test "
                                             "{earlier}, so it can never win; change or remove it",
                                             fmt::arg("later", later + 1),
                                             fmt::arg("earlier", earlier + 1)));
            break;
        }
    }
}

void readTurn(const json::Field& field, KickTable& table) {
    if (!field) return;
    const std::size_t errorsBefore = field.diagnostics().errorCount();
    const std::vector<Kick>& tests = table.turns[field.key()] = readTests(field);
    if (field.diagnostics().errorCount() == errorsBefore) warnOfRepeats(field, {tests});
}

void readOffsetRows(json::Object& keys, KickTable& table) {
    const json::Diagnostics& diagnostics = keys.field().diagnostics();
    const std::size_t errorsBefore = diagnostics.errorCount();
    std::vector<std::vector<Kick>> rows;
    for (std::size_t state = 0; state < stateNames.size(); ++state) {
        const std::vector<Kick> tests =
            readTests(state == 0 ? keys[stateNames[0]].required() : keys[stateNames[state]]);
        if (!tests.empty()) rows.push_back(table.offsets[state] = tests);
    }
    if (rows.empty()) return;

    const auto rowsAsLong = [&rows](const std::vector<Kick>& row) {
        return std::ranges::count(rows, row.size(), [](const auto& other) { return other.size(); });
    };
    const std::size_t usual = std::ranges::max(rows, {}, rowsAsLong).size();
    for (const auto& [state, tests] : table.offsets)
        if (tests.size() != usual)
            keys[stateNames.at(state)].error(
                fmt::format("this row's length is {length}, but another's is {usual}; make every "
                            "row the same length",
                            fmt::arg("length", tests.size()), fmt::arg("usual", usual)));
    if (diagnostics.errorCount() == errorsBefore) warnOfRepeats(keys[stateNames[0]], rows);
}

KickTable readTable(const json::Field& field) {
    KickTable table{.name = field.key()};
    const std::size_t errorsBefore = field.diagnostics().errorCount();
    if (field.value().isArray()) {
        field.error("tests go under a rotation, inside a table that pieces name: {\"NAME\": "
                    "{\"0>R\": [[0, 0], [-1, 0]]}}");
        table.valid = false;
        return table;
    }
    field.object([&table](json::Object& keys) {
        for (std::size_t from = 0; from < stateNames.size(); ++from)
            for (std::size_t to = 0; to < stateNames.size(); ++to)
                if (from != to) readTurn(keys[turnName(from, to)], table);
        readTurn(keys["*"], table);
        keys["offsets"].object([&table](json::Object& rows) { readOffsetRows(rows, table); });
        keys.allow("y_axis");
        if (keys["offsets"] && !table.turns.empty())
            keys["offsets"].error(
                R"(a table has either "offsets" or a list for each rotation; remove one form)");
    });
    table.valid = field.diagnostics().errorCount() == errorsBefore;
    return table;
}

std::vector<Kick> testsFor(const KickTable& table, std::size_t from, std::size_t to) {
    if (!table.offsets.empty()) {
        std::vector<Kick> tests = table.offsets.at(from);
        for (std::size_t n = 0; n < tests.size(); ++n)
            tests[n].offset = tests[n].offset - table.offsets.at(to)[n].offset;
        return tests;
    }
    for (const std::string& key : {turnName(from, to), std::string("*")})
        if (const auto found = table.turns.find(key); found != table.turns.end())
            return found->second;
    return {Kick{}};
}

/// The table that `reference` names; an empty one if there is none that suits the piece.
KickTable findTable(const PieceType& type, const json::Field& reference,
                    const std::vector<KickTable>& tables) {
    if (!reference || reference.value().isFalse()) return {};
    const auto name = reference.string();
    if (name && tables.empty())
        reference.error(fmt::format("unknown kick table {name}; add it to the top-level \"kicks\"",
                                    fmt::arg("name", inQuotes(*name))));
    if (!name || tables.empty()) return {};
    std::vector<std::string> names(tables.size());
    std::ranges::transform(tables, names.begin(), &KickTable::name);
    const auto index = reference.choice(names, "kick table");
    if (!index || !tables[*index].valid) return {};
    const KickTable& table = tables[*index];
    for (std::size_t state = 0; state < type.states.size(); ++state) {
        if (table.offsets.empty() || table.offsets.contains(state)) continue;
        reference.error(fmt::format(
            "the offsets of {table} have no row for this piece's state {state}; add one",
            fmt::arg("table", inQuotes(table.name)),
            fmt::arg("state", inQuotes(stateNames.at(state)))));
        return {};
    }
    return table;
}

} // namespace

std::vector<KickTable> readKickTables(const json::Field& field) {
    std::vector<KickTable> tables;
    for (const json::Field& entry : field.members(mostKickTables))
        tables.push_back(readTable(entry));
    // Names match in any letter case, and the order of keys must not decide between two.
    std::ranges::sort(tables, {}, &KickTable::name);
    return tables;
}

void assignKicks(PieceType& type, const json::Field& reference,
                 const std::vector<KickTable>& tables) {
    assignKicks(type, findTable(type, reference, tables));
}

void assignKicks(PieceType& type, const KickTable& table) {
    for (std::size_t state = 0; state < type.states.size(); ++state)
        for (const Turn turn : allTurns)
            type.kicks.at(state).at(indexOf(turn)) =
                testsFor(table, state, type.stateAfter(static_cast<std::uint8_t>(state), turn));
}

} // namespace kickwell
