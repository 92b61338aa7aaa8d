#include "rules/fields.hpp"

#include "base/text.hpp"
#include "engine/limits.hpp"

namespace kickwell {

void readAmount(const json::Field& field, int& target, int max) {
    if (field.value().isFalse())
        target = 0;
    else
        field.read(target, 0, max);
}

json::Field toBlame(const json::Object& parent, const json::Field& usual,
                    const json::Field& other) {
    const std::string file = parent.field().value().place().file();
    const auto isOwn = [&file](const json::Field& field) {
        return field && field.value().place().file() == file;
    };
    return isOwn(other) && !isOwn(usual) ? other : usual;
}

void readLabel(const json::Field& field, std::string& target, std::size_t longest) {
    const auto text = field.string();
    if (!text) return;
    if (countCharacters(*text) > longest)
        field.error("this text is too long; the limit is " + std::to_string(longest) +
                    " characters");
    target = printable(*text);
}

void readTitle(json::Object& root, std::string& name, std::string& description) {
    readLabel(root["name"], name, 255);
    readLabel(root["description"], description, 1000);
    root.allow("extends");
}

std::map<int, json::Field> stepEntries(const json::Field& field) {
    constexpr std::size_t mostSteps = 1000;
    std::map<int, json::Field> entries;
    for (const json::Field& entry : field.members(mostSteps)) {
        const std::string& key = entry.key();
        const bool isNumber = !key.empty() &&
                              key.size() <= std::to_string(limits::maxLevel).size() &&
                              key.find_first_not_of("0123456789") == std::string::npos &&
                              (key == "0" || key.front() != '0');
        if (isNumber)
            entries.emplace(std::stoi(key), entry);
        else
            field.diagnostics().error(
                entry.keyPlace(),
                "the key " + inQuotes(key) + R"( must be a plain whole number from "0" to ")" +
                    std::to_string(limits::maxLevel) + "\"; each value holds until the next key");
    }
    return entries;
}

std::vector<json::Field> itemsOrOff(const json::Field& field, std::size_t max) {
    return field.value().isFalse() ? std::vector<json::Field>{} : field.items(0, max);
}

std::vector<std::size_t> readDistinct(const json::Field& field,
                                      const std::vector<std::string>& names,
                                      std::string_view kind) {
    std::vector<std::size_t> indices;
    for (const json::Field& item : itemsOrOff(field, limits::maxPieces)) {
        const auto index = item.choice(names, kind);
        if (index && std::ranges::count(indices, *index) > 0)
            item.error(inQuotes(names[*index]) + " is listed twice; remove one");
        else if (index)
            indices.push_back(*index);
    }
    return indices;
}

} // namespace kickwell
