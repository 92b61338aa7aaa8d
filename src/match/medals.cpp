#include "match/medals.hpp"

#include "base/text.hpp"
#include "match/counters.hpp"

#include <algorithm>

namespace kickwell {

int medalOf(const Mode& mode, const Ruleset& rules, bool won, const Totals& totals) {
    const auto isMet = [&](const Medal::Mark& mark) {
        const std::optional<std::int64_t> total = totals(mark.quantity);
        if (!total) return false;
        if (mark.quantity != Counter::Grade)
            return mark.isCeiling ? *total <= mark.value : *total >= mark.value;
        const std::int64_t grade = gradeNamed(mark.grade, rules, mode);
        return grade > 0 && *total >= grade;
    };
    for (auto medal = static_cast<int>(mode.medals.size()); medal > 0; --medal) {
        const Medal& asked = mode.medals[medal - 1];
        if ((won || !asked.won) && std::ranges::all_of(asked.marks, isMet)) return medal;
    }
    return 0;
}

int medalOf(const Lane& lane) {
    return medalOf(lane.setup().mode, *lane.setup().rules, lane.outcome() == Outcome::Won,
                   [&lane](Quantity quantity) { return totalOf(quantity, lane); });
}

std::int64_t gradeNamed(std::string_view name, const Ruleset& rules, const Mode& mode) {
    std::int64_t grade = std::ssize(rules.grades) + std::ssize(mode.grades);
    while (grade > 0 && !sameKeyword(gradeName(grade, rules, mode), name)) --grade;
    return grade;
}

} // namespace kickwell
