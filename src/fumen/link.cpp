#include "fumen/link.hpp"

#include "base/text.hpp"
#include "fumen/comment.hpp"
#include "fumen/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::fumen {
namespace {

constexpr std::size_t versionLength = 3;
/// These may break a code anywhere, and so may a question mark.
constexpr std::string_view whiteSpace = " \t\n\v\f\r";

/// The text from the number of the first "v115@" on, or of the "m115@" or "d115@" of a link, in any
/// version. It is empty if there is none.
std::string_view fromVersion(std::string_view text) {
    constexpr std::string_view kinds = "vmdVMD";
    for (std::size_t at = text.find('@', versionLength + 1); at != std::string_view::npos;
         at = text.find('@', at + 1)) {
        const std::string_view rest = text.substr(at - versionLength);
        if (kinds.find(text[at - versionLength - 1]) != std::string_view::npos &&
            rest.find_first_not_of("0123456789") == versionLength)
            return rest;
    }
    return {};
}

/// In Markdown's [label](target), the label may be a shortened copy of the link.
std::string_view preferTarget(std::string_view code) {
    const std::size_t labelEnd = code.find_first_of("[]");
    if (labelEnd == std::string_view::npos || !code.substr(labelEnd).starts_with("](")) return code;
    const std::string_view target = code.substr(labelEnd, code.find(')', labelEnd) - labelEnd);
    return fromVersion(target).empty() ? code : fromVersion(target);
}

void checkVersion(std::string_view version) {
    if (version.empty()) throw Error(R"(this is not a fumen: a code or a link has "v115@" in it)");
    if (version > "115")
        throw Error(fmt::format("this fumen is of a newer version, v{version}; only v115 is read",
                                fmt::arg("version", version)));
    if (version < "115")
        throw Error(fmt::format("this fumen is of an older version, v{version}; open it in a fumen "
                                "editor and copy it from there as v115",
                                fmt::arg("version", version)));
}

/// Whether what follows a code belongs to the link, the markup or the sentence around it.
bool endsCode(std::string_view rest) {
    constexpr std::u32string_view closers = U"&#\"'`<>)]}*_~|”“’‘»«」』）】。、";
    constexpr std::u32string_view stops = U".,;:!";
    const std::u32string next = codePoints(characters(rest, 0, 2));
    if (next.empty() || closers.find(next[0]) != std::u32string_view::npos) return true;
    const bool goesOn = rest.size() > 1 && layout::digits.find(rest[1]) != std::string_view::npos;
    return stops.find(next[0]) != std::u32string_view::npos && !goesOn;
}

/// A link that was passed on inside another one has its punctuation escaped. Other text is kept.
std::string withoutEscapes(std::string_view text) {
    constexpr std::size_t escapeLength = 3;
    std::string plain;
    while (!text.empty()) {
        const std::string part =
            text.starts_with('%') ? unescapeComment(text.substr(0, escapeLength)) : "";
        const bool isEscape = part.size() == 1;
        plain += isEscape ? part.front() : text.front();
        text.remove_prefix(std::min(text.size(), isEscape ? escapeLength : 1));
    }
    return plain;
}

} // namespace

CodeText codeIn(std::string_view text) {
    const std::string plain = withoutEscapes(text);
    std::string_view rest = preferTarget(fromVersion(plain));
    checkVersion(rest.substr(0, versionLength));
    CodeText code;
    for (rest.remove_prefix(versionLength + 1); !rest.empty(); rest.remove_prefix(1)) {
        if (layout::digits.find(rest.front()) != std::string_view::npos)
            code.digits += rest.front();
        else if (whiteSpace.find(rest.front()) != std::string_view::npos)
            code.blanks.push_back(code.digits.size());
        else if (rest.front() != '?')
            break;
    }
    if (!endsCode(rest)) code.stray = characters(rest, 0, 1);
    return code;
}

} // namespace kickwell::fumen
