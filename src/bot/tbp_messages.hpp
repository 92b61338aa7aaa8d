#pragma once

#include "search/bot/objective.hpp"
#include "search/bot/situation.hpp"
#include "json/reader.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The Tetris Bot Protocol: one JSON object a line, between a game and a bot.
namespace kickwell::tbp {

/// Why the protocol cannot describe games of these rules, if it cannot. Everything below that
/// takes a ruleset needs one that it can.
[[nodiscard]] std::optional<std::string> objectionTo(const Ruleset& rules);
[[nodiscard]] std::optional<std::string> objectionTo(const bot::Demands& demands);

[[nodiscard]] json::Value message(std::string_view type);

/// Parses a line that `sender` wrote. Throws `json::Error` unless it is an object with a type.
[[nodiscard]] json::Value parseMessage(std::string_view line, const std::string& sender);

/// A move as the protocol names it. Several may cover the same cells.
struct Move {
    PieceId piece = 0;
    int orientation = 0; ///< Quarter turns clockwise.
    Point pivot;
    Spin spin = Spin::None;
};

[[nodiscard]] Move moveOf(const Ruleset& rules, const Placement& placement);
[[nodiscard]] json::Value toJson(const Ruleset& rules, const Move& move);

/// The protocol never mentions hold: any piece but the one in play must have come out of it.
[[nodiscard]] bot::Choice choiceOf(const Ruleset& rules, const bot::Situation& situation,
                                   const Move& move);

[[nodiscard]] json::Value startMessage(const Ruleset& rules, const bot::Situation& situation);

/// The moves of a suggestion, best first. Throws `json::Error`.
[[nodiscard]] std::vector<Move> readSuggestion(const Ruleset& rules, const json::Value& suggestion);

// These report what is wrong to the field's diagnostics.
[[nodiscard]] PieceId readPiece(const Ruleset& rules, const json::Field& field);
[[nodiscard]] Move readMove(const Ruleset& rules, const json::Field& field);
[[nodiscard]] bot::Situation readStart(const Ruleset& rules, json::Object& start);

} // namespace kickwell::tbp
