#include "base/text.hpp"
#include "scenario/scenario.hpp"

#include <algorithm>

namespace kickwell {
namespace {

// Each one parses the rest of the file again, and a file with more is no file of scenarios.
constexpr int maxSyntaxRecoveries = 20;

/// Blanks out all before the first line from `firstLine` on that starts with a brace, so that
/// places keep their line numbers. Returns that line, or nothing if there is none.
std::optional<int> skipToScenario(std::string& text, int firstLine) {
    std::size_t start = 0;
    int line = 1;
    for (; line < firstLine || text[start] != '{'; ++line) {
        start = text.find('\n', start);
        if (start++ == std::string::npos) return std::nullopt;
    }
    text.replace(0, start, line - 1, '\n');
    return line;
}

} // namespace

std::vector<json::Value> parseScenarios(std::string_view bytes, const std::string& name,
                                        json::Diagnostics& diagnostics) {
    std::vector<json::Value> all;
    std::string text{bytes};
    int lastStart = 1;
    for (int attempt = 0; attempt <= maxSyntaxRecoveries; ++attempt) {
        json::Diagnostics found;
        for (json::Value& document : json::parseStream(text, name, found, ScenarioLimits::file)) {
            lastStart = document.place().line();
            all.push_back(std::move(document));
        }
        diagnostics.append(found);
        if (!found.hasErrors() || found.all().back().line < lastStart) break;

        // A scenario that lacks its last brace is only found out at the start of the next.
        const json::Diagnostic& error = found.all().back();
        text = decodeText(text);
        const auto next =
            skipToScenario(text, std::max(lastStart + 1, error.line + (error.column > 1 ? 1 : 0)));
        if (!next) break;
        lastStart = *next;
    }
    return all;
}

} // namespace kickwell
