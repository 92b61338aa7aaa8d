#include "app/screens/custom/custom_game.hpp"

#include "app/screens/custom/option_values.hpp"
#include "base/text.hpp"
#include "os/files.hpp"
#include "rules/extends.hpp"
#include "rules/new_ruleset.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace kickwell::app {
namespace {

using json::Value;

/// What `document` has for each option on the way to `row`, or else that option's default.
std::vector<const Value*> valuesAlong(const Value& document, const OptionRow& row) {
    std::vector<const Value*> values;
    const Value* parent = row.isRule ? &document["rules"] : &document;
    for (const options::Option* option : row.path) {
        const Value& given = (*parent)[option->key];
        parent = values.emplace_back(given.isNull() ? &option->byDefault : &given);
    }
    return values;
}

bool isMemberOf(const OptionRow& row, const Value& item) {
    return sameKeyword(item.text(), row.member.text());
}

Value& objectAt(Value& parent, const std::string& key) {
    return parent[key].isObject() ? *parent.find(key) : parent.set(key, Value::object());
}

void writeChange(Value& changes, const Value& base, const OptionRow& row, const Value& value) {
    Value* parent = row.isRule ? &objectAt(changes, "rules") : &changes;
    for (std::size_t depth = 0; depth + 1 < row.path.size(); ++depth)
        parent = &objectAt(*parent, row.path[depth]->key);
    const std::string& key = row.option().key;
    if (row.member.isNull()) {
        parent->set(key, value);
        return;
    }
    if (parent->find(key) == nullptr)
        parent->set(key, Value::arrayOf(valuesAlong(base, row).back()->items()));
    std::vector<Value>& items = parent->find(key)->items();
    std::erase_if(items, [&row](const Value& item) { return isMemberOf(row, item); });
    if (value.isTrue()) items.push_back(row.member);
}

} // namespace

Value valueIn(const Value& document, const OptionRow& row) {
    const Value& value = *valuesAlong(document, row).back();
    if (row.member.isNull()) return value;
    return std::ranges::any_of(value.items(),
                               [&row](const Value& item) { return isMemberOf(row, item); });
}

CustomGame::CustomGame(const GameLoader& loader, std::string mode, std::string ruleset)
    : loader_(&loader) {
    choose(std::move(mode), std::move(ruleset));
}

void CustomGame::choose(std::string mode, std::string ruleset) {
    modeName_ = std::move(mode);
    rulesetName_ = std::move(ruleset);
    reload();
}

void CustomGame::reload() {
    baseMode_ = loader_->tryMode(modeName_);
    baseRules_ = loader_->tryRulesFor(baseMode_, rulesetName_);
    baseValues_ = baseMode_.resolved;
    baseValues_.set("rules", baseRules_.resolved);
    load();
}

Value CustomGame::baseValue(const OptionRow& row) const { return valueIn(baseValues_, row); }

Value CustomGame::value(const OptionRow& row) const { return valueIn(values_, row); }

bool CustomGame::canChange(const OptionRow& row) const {
    return std::ranges::any_of(row.choices, [&](const options::Form& form) {
        return form.literal.isNull() || !sameOptionValue(row, form.literal, baseValue(row));
    });
}

bool CustomGame::isChanged(const OptionRow& row) const {
    const auto wish = wishes_.find(&row);
    const auto turnsItOff = [&row](const auto& other) {
        return row.isInside(*other.first) && !other.second.isTrue() && !other.second.isObject();
    };
    return wish != wishes_.end() && !sameOptionValue(row, wish->second, baseValue(row)) &&
           std::ranges::none_of(wishes_, turnsItOff);
}

bool CustomGame::isIdle(const OptionRow& row) const {
    const std::vector<const Value*> values = valuesAlong(values_, row);
    return std::any_of(values.begin(), values.end() - 1,
                       [](const Value* value) { return value->isFalse(); });
}

std::vector<const OptionRow*> CustomGame::changedRows() const {
    std::vector<const OptionRow*> rows;
    for (const auto& [row, wish] : wishes_)
        if (isChanged(*row)) rows.push_back(row);
    return rows;
}

void CustomGame::set(const OptionRow& row, Value value) {
    for (const OptionRow& outer : optionRows()) {
        if (!row.isInside(outer)) continue;
        wishes_.erase(&outer);
        if (std::ranges::count(outer.choices, Value(true), &options::Form::literal) > 0)
            wishes_[&outer] = true;
    }
    // A base's own object must not be copied into a file for another base.
    if (value.isObject() && !row.option().keys().empty()) value = true;
    if (value.isObject() || value.isArray())
        wishes_.erase(&row);
    else
        wishes_[&row] = std::move(value);
    load();
}

void CustomGame::reset(const OptionRow& row) {
    std::erase_if(wishes_, [&row](const auto& wish) {
        return wish.first == &row || wish.first->isInside(row);
    });
    load();
}

void CustomGame::resetAll() {
    wishes_.clear();
    load();
}

Value CustomGame::changes() const {
    Value changes = Value::object();
    for (const OptionRow* row : changedRows())
        writeChange(changes, baseValues_, *row, wishes_.at(row));
    return changes;
}

std::string CustomGame::fileText(const std::string& name) const {
    Value file = Value::object({{"$schema", "../schema/mode.schema.json"},
                                {"format", 1},
                                {"name", name},
                                {"extends", modeName_}});
    if (!rulesetName_.empty() && !sameName(rulesetName_, baseMode_.ruleset.text()))
        file.set("ruleset", rulesetName_);
    layOver(file, changes());
    return json::toPretty(file);
}

void CustomGame::load() {
    values_ = baseValues_;
    layOver(values_, changes());
    const std::string baseName = baseMode_.mode ? baseMode_.mode->name : modeName_;
    loadAs(fmt::format("Custom {mode}", fmt::arg("mode", shortened(baseName))));
    // It is then the base's own table of records, which must keep its name.
    if (isPlayable() && mode_.recordKey == baseMode_.recordKey &&
        rules_.recordKey == baseRules_.recordKey)
        loadAs(baseName);
}

void CustomGame::loadAs(const std::string& name) {
    json::Diagnostics found;
    mode_ = {};
    rules_ = {};
    try {
        mode_ = loader_->modeFrom(json::parse(fileText(name), "Custom game"));
        rules_ = loader_->tryRulesFor(mode_);
        found = mode_.diagnostics;
        found.append(rules_.diagnostics);
    } catch (const json::Error& error) {
        found = error.diagnostics();
    }
    problems_ = found.all();
    std::erase_if(problems_, [&](const json::Diagnostic& problem) {
        if (found.hasErrors()) return problem.severity != json::Severity::Error;
        return std::ranges::count(baseMode_.diagnostics.all(), problem) > 0 ||
               std::ranges::count(baseRules_.diagnostics.all(), problem) > 0;
    });
}

bool CustomGame::mayReplace(const std::filesystem::path& path) const {
    const auto own = written_.find(path);
    json::Diagnostics unreadable;
    return own != written_.end() && std::ranges::count(baseMode_.files, path) == 0 &&
           json::readBytes(path, unreadable) == own->second;
}

std::filesystem::path CustomGame::save(const std::string& name) {
    reload();
    if (!problems_.empty()) throw std::runtime_error(problems_.front().message);
    const FileCatalog& catalog = loader_->modeCatalog();
    const std::optional<Location> taken = catalog.findName(name);
    if (taken && !mayReplace(taken->path))
        throw std::runtime_error(
            fmt::format("there is already a mode called {name}; choose another name",
                        fmt::arg("name", inQuotes(taken->name))));
    std::filesystem::path path = taken ? taken->path : pathForNewFile(catalog, name);
    const std::string text = fileText(name);
    writeSchemaFor(catalog);
    os::writeFileAtomically(path, text);
    written_[path] = text;
    savedName_ = name;
    return path;
}

} // namespace kickwell::app
