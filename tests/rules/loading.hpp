#pragma once

#include "rules/ruleset_loader.hpp"
#include "json/parse.hpp"

namespace kickwell::test {

inline LoadedRuleset loadText(const std::string& text) {
    return RulesetLoader(std::nullopt).rulesetFrom(json::parse(text, "a.json"));
}

/// `guideline`, with these members laid over it.
inline LoadedRuleset variant(const std::string& members) {
    return loadText(R"({"extends": "guideline", )" + members + '}');
}

/// Everything that is reported of such a variant.
inline json::Diagnostics problemsOf(const std::string& members) {
    try {
        return variant(members).diagnostics;
    } catch (const json::Error& error) {
        return error.diagnostics();
    }
}

inline const PieceType& pieceOf(const LoadedRuleset& loaded, std::string_view name) {
    return loaded.rules->pieces.at(loaded.rules->findPiece(name).value_or(limits::maxPieces));
}

inline std::vector<Point> offsetsOf(const LoadedRuleset& loaded, std::string_view piece,
                                    std::uint8_t state, Turn turn) {
    std::vector<Point> offsets;
    for (const Kick& kick : pieceOf(loaded, piece).testsOf(state, turn))
        offsets.push_back(kick.offset);
    return offsets;
}

inline bool mentions(const json::Diagnostics& diagnostics, std::string_view text) {
    return diagnostics.text().find(text) != std::string::npos;
}

} // namespace kickwell::test
