#include "rules/options/key_lines.hpp"

#include "base/hash.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kickwell::options {

std::string spellPair(std::int64_t first, char between, std::int64_t second) {
    return fmt::format("{}{}{}", first, between, second);
}

std::string spellList(const std::vector<std::string>& items) {
    return items.empty() ? "[]" : fmt::format("[{},]", fmt::join(items, ","));
}

void KeyLines::add(const std::string& path, const std::string& value) {
    add(fmt::format("{}={}", path, value));
}

void KeyLines::compare(const std::string& path, const std::string& value,
                       const std::string& usual) {
    if (value != usual)
        add(path.find('.') == std::string::npos ? pathOf(root_, path) : path, value);
}

std::string KeyLines::hash() const {
    return hashOf(lines_.empty() ? "" : fmt::format("{}\n", fmt::join(lines_, "\n")));
}

std::string KeyLines::pathOf(const std::string& section, const std::string& key) {
    return section.empty() ? key : fmt::format("{}.{}", section, key);
}

} // namespace kickwell::options
