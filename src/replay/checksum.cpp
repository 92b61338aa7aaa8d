#include "replay/checksum.hpp"

#include "base/hash.hpp"
#include "json/decimal.hpp"

#include <map>

namespace kickwell {
namespace {

void appendCanonicalText(std::string& out, std::string_view text) {
    out.append(std::to_string(text.size())).append(":").append(text);
}

std::string canonicalNumber(const std::string& text) {
    if (const auto digits = json::wholeDigits(text)) return *digits;
    const auto decimal = json::Decimal::parse(text);
    return decimal ? decimal->text() : text;
}

void appendCanonical(std::string& out, const json::Value& value, bool isDocument) {
    if (value.isObject()) {
        std::map<std::string_view, const json::Value*> sorted;
        for (const json::Member& member : value.members()) sorted[member.key] = &member.value;
        if (isDocument) sorted.erase("checksum");
        out += '{';
        for (const auto& [key, member] : sorted) {
            appendCanonicalText(out, key);
            appendCanonical(out, *member, false);
        }
        out += '}';
    } else if (value.isArray()) {
        out += '[';
        for (const json::Value& item : value.items()) appendCanonical(out, item, false);
        out += ']';
    } else if (value.isString()) {
        appendCanonicalText(out, value.text());
    } else {
        out += value.isNumber() ? canonicalNumber(value.text()) : json::toCompact(value);
        out += ';';
    }
}

} // namespace

std::string checksumOf(const json::Value& document) {
    std::string canonical;
    appendCanonical(canonical, document, true);
    return hashOf(canonical);
}

} // namespace kickwell
