#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kickwell::app {

struct GlossaryEntry {
    std::string word;
    std::string meaning;
    std::string topic;
};

/// The manual's page, docs/glossary.md, which the build copies into the program.
[[nodiscard]] std::string_view glossaryPage();

/// The rows of a page's tables as plain text, each with the heading that it stands under.
[[nodiscard]] std::vector<GlossaryEntry> readGlossary(std::string_view markdown);

} // namespace kickwell::app
