#include "reference.hpp"

#include "base/plural.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

namespace kickwell::options {
namespace {

std::string asCode(const json::Value& value) {
    // As an item of a list, a short object stays on one line.
    const std::string list = json::toPretty(json::Value::array({value}));
    return fmt::format("`{}`", list.substr(1, list.rfind(']') - 1));
}

std::string rangeOf(const Form& form) {
    constexpr std::int64_t asGoodAsEndless = 1'000'000'000'000;
    if (form.min == form.max) return groupedDigits(form.min);
    if (form.max >= asGoodAsEndless) return fmt::format("{} or more", groupedDigits(form.min));
    return fmt::format("{} to {}", groupedDigits(form.min), groupedDigits(form.max));
}

std::string wordingOf(const Syntax& syntax, bool several);

std::string wordingOf(const Form& form, bool several) {
    using Type = Form::Type;
    const auto either = [several](const char* one, const char* many) {
        return several ? many : one;
    };
    switch (form.type) {
    case Type::Literal: return asCode(form.literal);
    case Type::Integer: return rangeOf(form);
    case Type::Decimal: return fmt::format("{}, with decimals", rangeOf(form));
    case Type::Duration: return either("duration", "durations");
    case Type::RealTime: return either("duration not in frames", "durations not in frames");
    case Type::Speed: return either("speed", "speeds");
    case Type::Multiple: return fmt::format(R"(`"{}x"` to `"{}x"`)", form.min, form.max);
    case Type::Color: return either("colour", "colours");
    case Type::Text: return either("text", "texts");
    case Type::PieceName: return either("piece", "pieces");
    case Type::List:
        return fmt::format("list of {}, at most {}", wordingOf(form.items, true),
                           groupedDigits(form.max));
    case Type::Set: return fmt::format("list of {}", wordingOf(form.items, true));
    case Type::ByLevel:
    case Type::ByCount: return fmt::format("table of {}", wordingOf(form.items, true));
    case Type::Object: return either("an object", "objects");
    case Type::Other: break;
    }
    return form.wording;
}

std::string wordingOf(const Syntax& syntax, bool several) {
    // The forms before a table are its single values, which go without saying.
    const auto table = std::ranges::find_if(syntax, &Form::isTable);
    std::vector<std::string> words;
    for (auto form = table == syntax.end() ? syntax.begin() : table; form != syntax.end(); ++form)
        if (!form->isAlias) words.push_back(wordingOf(*form, several));
    return fmt::format("{}", fmt::join(words, several ? " or " : ", "));
}

std::string defaultOf(const Option& option) {
    if (option.required) return "required";
    if (!option.byDefault.isNull()) return asCode(option.byDefault);
    return option.defaultNote.empty() && option.keys().empty() ? "none" : option.defaultNote;
}

void addRows(std::string& table, const std::string& path, const Option& option) {
    if (option.syntax.size() > 1 || option.keys().empty())
        table += fmt::format("| `{}` | {} | {} | {} |\n", path, wordingOf(option.syntax, false),
                             defaultOf(option), option.help);
    for (const Option& key : option.keys())
        addRows(table, fmt::format("{}.{}", path, key.key), key);
    for (const Form& form : option.syntax)
        for (const Form& item : form.items)
            for (const Option& key : item.keys)
                addRows(table, fmt::format("{}[].{}", path, key.key), key);
}

/// Takes the options that it lists out of `left`.
std::string withTablesFrom(std::vector<Option>& left, const std::string& page) {
    constexpr std::string_view opening = "<!-- generated:";
    std::string result;
    std::size_t done = 0;
    for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, done)) {
        const std::size_t lineEnd = page.find('\n', at) + 1;
        const std::string marker = page.substr(at, lineEnd - at);
        const auto isListed = [&marker](const Option& option) {
            return marker.find(fmt::format(" {},", option.topic)) != std::string::npos ||
                   marker.find(fmt::format(" {} -->", option.topic)) != std::string::npos;
        };
        result += page.substr(done, lineEnd - done);
        result += "\n| Key | Values | Default | Meaning |\n|---|---|---|---|\n";
        for (const Option& option : left)
            if (isListed(option)) addRows(result, option.key, option);
        result += '\n';
        std::erase_if(left, isListed);
        done = page.find("<!-- end -->", lineEnd);
    }
    return result + page.substr(done);
}

} // namespace

Pages withTables(Pages pages, const std::vector<Option>& options) {
    std::vector<Option> left = options;
    for (auto& [path, text] : pages) text = withTablesFrom(left, text);
    if (!left.empty())
        throw std::runtime_error(fmt::format("the reference needs a table for {key}; add the lines "
                                             "<!-- generated: {topic} --> and <!-- end -->\n",
                                             fmt::arg("key", left.front().key),
                                             fmt::arg("topic", left.front().topic)));
    return pages;
}

} // namespace kickwell::options
