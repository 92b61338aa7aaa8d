#include "app/screens/learn/glossary.hpp"

#include "base/text.hpp"

#include <sstream>

namespace kickwell::app {
namespace {

/// Without emphasis, and with only the words of each link.
std::string withoutMarkup(std::string_view cell) {
    std::string text{trimmed(cell)};
    for (std::size_t link = text.find("]("); link != std::string::npos; link = text.find("]("))
        text.erase(link, text.find(')', link) + 1 - link);
    std::erase_if(text, [](char each) { return each == '[' || each == '`' || each == '*'; });
    return text;
}

} // namespace

std::vector<GlossaryEntry> readGlossary(std::string_view markdown) {
    std::vector<GlossaryEntry> entries;
    std::istringstream page{std::string{markdown}};
    std::string topic;
    bool isInBody = false;
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with("## ")) topic = withoutMarkup(line.substr(3));
        isInBody = isInBody && line.starts_with('|');
        if (isInBody) {
            std::istringstream row{line.substr(1)};
            std::string word;
            std::string meaning;
            std::getline(std::getline(row, word, '|'), meaning, '|');
            entries.push_back({withoutMarkup(word), withoutMarkup(meaning), topic});
        }
        isInBody = isInBody || line.starts_with("|-");
    }
    return entries;
}

} // namespace kickwell::app
