#include "app/screens/custom/option_rows.hpp"

#include "base/text.hpp"
#include "match/mode_options.hpp"
#include "rules/options/ruleset_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <tuple>

namespace kickwell::app {
namespace {

using options::Form;
using options::Option;

constexpr std::array<std::string_view, 7> abbreviations{"das", "arr", "hud", "irs",
                                                        "ihs", "cw",  "ccw"};

char asciiCapital(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::vector<std::string> wordsIn(std::string text) {
    std::ranges::replace(text, '_', ' ');
    std::ranges::replace(text, '.', ' ');
    std::istringstream stream(text);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

/// A file's name, base and format are the screen's own business.
bool describesFile(const Option& option) {
    return option.key == "rules" || std::ranges::all_of(option.syntax, [](const Form& form) {
               return form.type == Form::Type::Text ||
                      (form.type == Form::Type::Integer && form.min == form.max);
           });
}

std::vector<std::string> keysOf(const OptionRow& row) {
    std::vector<std::string> keys(row.path.size());
    std::ranges::transform(row.path, keys.begin(), &Option::key);
    return keys;
}

OptionRow labelled(OptionRow row) {
    std::vector<std::string> parts = keysOf(row);
    if (!row.member.isNull()) parts.push_back(row.member.text());
    for (std::string& part : parts) part = keyWords(part);
    row.label = fmt::to_string(fmt::join(parts, " · "));
    row.label.front() = asciiCapital(row.label.front());
    return row;
}

/// A set of keywords is as good as a switch for each.
std::vector<OptionRow> switchesOf(const OptionRow& row) {
    const options::Syntax& syntax = row.option().syntax;
    const auto set = std::ranges::find(syntax, Form::Type::Set, &Form::type);
    std::vector<OptionRow> switches;
    if (set == syntax.end()) return switches;
    for (const Form& item : set->items)
        if (item.type == Form::Type::Literal && !item.isAlias)
            switches.push_back({row.isRule,
                                row.path,
                                item.literal,
                                {options::literal(true), options::literal(false)}});
    return switches;
}

void collectRows(const std::vector<Option>& keys, const std::vector<options::PlainOption>& plain,
                 const OptionRow& parent, std::vector<OptionRow>& rows) {
    for (const Option& option : keys) {
        if (parent.path.empty() && describesFile(option)) continue;
        OptionRow row{parent.isRule, parent.path};
        row.path.push_back(&option);
        const auto found = std::ranges::find(plain, &option, &options::PlainOption::option);
        if (found != plain.end()) row.choices = found->choices;
        std::vector<OptionRow> own = row.isPlain() ? std::vector{row} : switchesOf(row);
        if (own.empty() && option.keys().empty()) own.push_back(row);
        for (const OptionRow& each : own) rows.push_back(labelled(each));
        collectRows(option.keys(), plain, row, rows);
    }
}

} // namespace

bool OptionRow::isInside(const OptionRow& other) const {
    return path.size() > other.path.size() && path[other.path.size() - 1] == other.path.back();
}

std::string OptionRow::key() const {
    std::vector<std::string> keys = keysOf(*this);
    if (isRule) keys.insert(keys.begin(), "rules");
    return fmt::to_string(fmt::join(keys, "."));
}

const std::vector<OptionRow>& optionRows() {
    static const std::vector<OptionRow> all = [] {
        std::vector<OptionRow> rows;
        collectRows(modeOptions(), options::plainOptions(modeOptions()), {}, rows);
        collectRows(rulesetOptions(), options::plainOptions(rulesetOptions()), {.isRule = true},
                    rows);
        return rows;
    }();
    return all;
}

std::vector<OptionSection> optionSections() {
    const auto changesPlay = [](const OptionRow& row) {
        return row.isPlain() && !row.option().cosmetic;
    };
    std::vector<OptionSection> sections;
    OptionSection rest{"Everything else"};
    for (const OptionRow& row : optionRows()) {
        const auto isPeer = [&](const OptionRow& other) {
            return other.topic() == row.topic() && changesPlay(other);
        };
        if (std::ranges::count_if(optionRows(), isPeer) < 2) {
            rest.rows.push_back(&row);
            continue;
        }
        if (sections.empty() || sections.back().name != row.topic())
            sections.push_back({row.topic()});
        sections.back().rows.push_back(&row);
    }
    sections.push_back(std::move(rest));
    return sections;
}

std::vector<const OptionRow*> findOptionRows(std::string_view query) {
    const std::vector<std::string> words = wordsIn(lowerCase(query));
    const auto hasAll = [&words](std::string_view text) {
        const std::string lowered = lowerCase(text);
        return std::ranges::all_of(words, [&lowered](const std::string& word) {
            return lowered.find(word) != std::string::npos;
        });
    };
    std::vector<const OptionRow*> found;
    for (const OptionRow& row : optionRows())
        if (hasAll(
                fmt::format("{} {} {} {}", row.label, row.key(), row.topic(), row.option().help)))
            found.push_back(&row);
    std::ranges::stable_sort(found, {}, [&](const OptionRow* row) {
        const std::vector<std::string> own = wordsIn(lowerCase(row->label));
        // "lock" means the lock before the clock.
        const bool beginsWords = std::ranges::all_of(words, [&own](const std::string& word) {
            return std::ranges::any_of(
                own, [&word](const auto& each) { return each.starts_with(word); });
        });
        return std::tuple(own != words, !beginsWords, !hasAll(row->label));
    });
    return found;
}

std::string keyWords(std::string_view key) {
    std::vector<std::string> words = wordsIn(std::string(key));
    for (std::string& word : words)
        if (std::ranges::count(abbreviations, word) > 0)
            std::ranges::transform(word, word.begin(), asciiCapital);
    return fmt::to_string(fmt::join(words, " "));
}

} // namespace kickwell::app
