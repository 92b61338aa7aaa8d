#include "json/syntax.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::json {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t nowhere = std::string_view::npos;

/// The length of the comment or invisible character that starts `rest`, or 0.
std::size_t ignorableLength(std::string_view rest) {
    if (rest.starts_with("//")) return std::min(rest.find('\n'), rest.size());
    if (rest.starts_with("/*")) {
        const std::size_t end = rest.find("*/", 2);
        return end == nowhere ? 0 : end + 2;
    }
    // Web pages indent with no-break spaces, and joined files have byte-order marks inside.
    if (rest.starts_with("\xC2\xA0")) return 2;
    return rest.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

bool takeOneOf(std::string_view& text, std::string_view letters) {
    if (text.empty() || letters.find(text.front()) == nowhere) return false;
    text.remove_prefix(1);
    return true;
}

bool takeDigits(std::string_view& text) {
    const std::size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
    text.remove_prefix(count);
    return count > 0;
}

bool isThousandsComma(std::string_view text, std::size_t comma) {
    std::string_view around = text.substr(comma - 1);
    return takeDigits(around) && takeOneOf(around, ",") && takeDigits(around);
}

std::string explainString(std::string_view token) {
    if (token.size() < 2 || !token.ends_with('"'))
        return "this text has no closing quote on its line; end it with \"";
    if (token.find('\\') != nowhere)
        return R"(this text has a bad escape; write a backslash as \\, or use / in paths)";
    return "this text holds a tab or another control character; use a space";
}

std::string explainToken(std::string_view token, bool wantsKey) {
    if (token.starts_with('"')) return explainString(token);
    if (token.starts_with("/*")) return "this comment never ends; close it with */";
    if (token.starts_with("```")) return "this is a Markdown fence; remove the lines with ```";
    if (token.starts_with('#')) return "a comment starts with //, and a colour goes in quotes";
    if (token.starts_with('(')) return "a list goes in square brackets, such as [0, 1]";
    if (token.starts_with("\\rtf")) return "this is rich text; save the file as plain text";
    for (const std::string_view dash : {"−", "–", "—"})
        if (token.starts_with(dash)) return "this is not the minus sign of the keyboard; type -";
    for (const std::string_view quote : {"'", "“", "”", "„", "‘"})
        if (token.starts_with(quote))
            return "these are the wrong quotes; use straight double ones: \"";
    const auto about = [token](std::string_view sentence) {
        return fmt::format(fmt::runtime(sentence), fmt::arg("word", shortened(token)),
                           fmt::arg("lower", lowerCase(shortened(token))));
    };
    if (token.find_first_of("{}[],:") == 0)
        return about(wantsKey ? "unexpected '{word}'; a key belongs here"
                              : "unexpected '{word}'; a value belongs here");
    if (wantsKey) return about(R"(a key needs double quotes; write "{word}")");
    if (isLiteral(token)) return about("the number {word} is too large");
    if (isLiteral(lowerCase(token))) return about("{word} must be in lower case: {lower}");
    if (token.find_first_not_of("+-.0123456789") == nowhere)
        return about("{word} is not a JSON number; write numbers like 1, -2 or 0.5");
    return about(R"({word} is not a JSON value; text needs double quotes: "{word}")");
}

} // namespace

std::size_t skipBlanks(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(" \t\n", at), text.size());
}

std::size_t tokenEnd(std::string_view text, std::size_t at) {
    if (text[at] != '"')
        return std::clamp(text.find_first_of(" \t\n{}[],:\"", at), at + 1, text.size());
    for (++at; at < text.size() && text[at] != '\n'; ++at) {
        if (text[at] == '"') return at + 1;
        if (text[at] == '\\') ++at;
    }
    return std::min(at, text.size());
}

std::string strictText(std::string text) {
    std::size_t comma = nowhere;
    char previous = ',';
    for (std::size_t at = skipBlanks(text, 0); at < text.size(); at = skipBlanks(text, at)) {
        if (const std::size_t length = ignorableLength(std::string_view(text).substr(at))) {
            text.replace(at, length, length, ' ');
            continue;
        }
        const char letter = text[at];
        if (letter == '/') break; // a syntax error, which the parser will meet
        if (comma != nowhere && (letter == ']' || letter == '}')) text[comma] = ' ';
        const bool followsValue = std::string_view("[{,:").find(previous) == nowhere;
        comma = letter == ',' && followsValue ? at : nowhere;
        previous = letter;
        at = letter == '"' ? tokenEnd(text, at) : at + 1;
    }
    return text;
}

bool isLiteral(std::string_view word) {
    if (word == "true" || word == "false" || word == "null") return true;
    takeOneOf(word, "-");
    if (!takeOneOf(word, "0") && !takeDigits(word)) return false;
    if (takeOneOf(word, ".") && !takeDigits(word)) return false;
    if (takeOneOf(word, "eE")) {
        takeOneOf(word, "+-");
        if (!takeDigits(word)) return false;
    }
    return word.empty();
}

SyntaxProblem explainSyntax(std::string_view text, const SyntaxState& state) {
    const auto unclosed = [&state](std::string_view sentence) {
        return fmt::format(fmt::runtime(sentence), fmt::arg("closer", state.closer),
                           fmt::arg("line", state.openedOnLine));
    };
    std::size_t at = skipBlanks(text, state.offset);
    if (const std::size_t end = text.find_first_of("\n\0"sv, at); end != nowhere && text[end] == 0)
        return {end, "there is a zero byte here, as in a damaged file or in UTF-16 without its "
                     "byte-order mark; save the file as UTF-8"};
    if (at < text.size() && (state.afterKey || state.afterValue)) {
        const char next = text[at];
        if (state.afterKey && next != ':') return {at, "a colon is missing after the key"};
        if (next == ']' || next == '}')
            return {at,
                    unclosed("wrong bracket; '{closer}' closes what was opened on line {line}")};
        if (state.afterValue && next == ':')
            return {at, unclosed("unexpected ':'; is a '{closer}' missing, to close what was "
                                 "opened on line {line}?")};
        if (next == '/' || next == '#') return {at, explainToken(text.substr(at, 2), false)};
        if (state.afterValue && next != ',') return {state.offset, "a comma is missing here"};
        if (state.afterValue && state.closer == '}' && isThousandsComma(text, at))
            return {at, "write a number without commas, such as 1000"};
        at = skipBlanks(text, at + 1);
    }
    if (at == text.size())
        return {
            state.offset,
            unclosed(
                "the file ends too soon; add '{closer}' to close what was opened on line {line}")};
    const bool wantsKey = state.closer == '}' && !state.afterKey;
    return {at, explainToken(text.substr(at, tokenEnd(text, at) - at), wantsKey)};
}

} // namespace kickwell::json
