#include "rules/fields.hpp"

#include "base/text.hpp"
#include "engine/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {

json::Field toBlame(const json::Object& parent, const json::Field& usual,
                    const json::Field& other) {
    const std::string file = parent.field().value().place().file();
    const auto isOwn = [&file](const json::Field& field) {
        return field && field.value().place().file() == file;
    };
    return isOwn(other) && !isOwn(usual) ? other : usual;
}

void readSomeKeys(const json::Field& field, const std::function<void(json::Object&)>& readKeys) {
    if (!field.value().isObject()) return;
    field.object([&readKeys](json::Object& keys) {
        keys.allowOtherKeys();
        readKeys(keys);
    });
}

std::map<int, json::Field> stepEntries(const json::Field& field, int from) {
    constexpr std::size_t mostSteps = 1000;
    std::map<int, json::Field> entries;
    if (field.value().isArray()) {
        field.expected(R"(one value, or a table such as {"1": ..., "2": ...})");
        return entries;
    }
    if (!field.value().isObject()) return {{from, field}};
    for (const json::Field& entry : field.members(mostSteps)) {
        if (const auto key = stepKey(entry.key()))
            entries.emplace(*key, entry);
        else
            field.diagnostics().error(
                entry.keyPlace(),
                fmt::format("the key {key} must be a plain whole number from \"0\" to \"{max}\"; "
                            "each value holds until the next key",
                            fmt::arg("key", inQuotes(entry.key())),
                            fmt::arg("max", limits::maxLevel)));
    }
    return entries;
}

std::optional<int> stepKey(const std::string& key) {
    const bool isNumber = !key.empty() && key.size() <= std::to_string(limits::maxLevel).size() &&
                          key.find_first_not_of("0123456789") == std::string::npos &&
                          (key == "0" || key.front() != '0');
    return isNumber ? std::optional(std::stoi(key)) : std::nullopt;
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
            item.error(fmt::format("{name} is listed twice; remove one",
                                   fmt::arg("name", inQuotes(names[*index]))));
        else if (index)
            indices.push_back(*index);
    }
    return indices;
}

std::optional<Rgb> readBlockColor(const json::Field& field) {
    const auto color = field.color();
    if (!color) return std::nullopt;
    const Rgb rgb = (Rgb{color->red} << 16U) | (Rgb{color->green} << 8U) | color->blue;
    if (color->alpha != json::Color{}.alpha)
        field.warning(fmt::format("blocks cannot be see-through, so this is drawn as "
                                  "\"#{rgb:06x}\"; leave out the last two digits",
                                  fmt::arg("rgb", rgb)));
    return rgb;
}

} // namespace kickwell
