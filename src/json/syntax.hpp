#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kickwell::json {

/// `text` with spaces in place of comments and trailing commas, so that offsets stay as they are.
[[nodiscard]] std::string strictText(std::string text);

/// The offset of the first character from `at` on that is not white space.
[[nodiscard]] std::size_t skipBlanks(std::string_view text, std::size_t at);
/// The offset just past the string, word or bracket that starts at `at`.
[[nodiscard]] std::size_t tokenEnd(std::string_view text, std::size_t at);
/// Whether `word` is `true`, `false`, `null` or a number as JSON spells it.
[[nodiscard]] bool isLiteral(std::string_view word);

/// How far parsing got before it failed.
struct SyntaxState {
    std::size_t offset = 0; ///< just past the last good token
    char closer = 0;        ///< the bracket that ends the innermost container, if there is one
    int openedOnLine = 0;
    bool afterKey = false;
    bool afterValue = false;
};

struct SyntaxProblem {
    std::size_t offset = 0;
    std::string message;
};

/// Says in plain words why the text cannot go on as it does.
[[nodiscard]] SyntaxProblem explainSyntax(std::string_view text, const SyntaxState& state);

} // namespace kickwell::json
