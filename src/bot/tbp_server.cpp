#include "bot/tbp_server.hpp"

#include <stdexcept>

namespace kickwell::tbp {
namespace {

/// A frontend with other rules than ours may refuse the best move, so it is given a few more.
constexpr std::size_t mostSuggestions = 8;

} // namespace

Server::Server(const Ruleset& rules, const bot::Temperaments& weights, const bot::Effort& effort)
    : rules_(&rules), search_(rules, weights, effort) {
    if (const auto objection = objectionTo(rules)) throw std::invalid_argument(*objection);
}

json::Value Server::info(std::string_view version) {
    return json::Value::object({{"type", "info"},
                                {"name", "Kickwell"},
                                {"version", version},
                                {"author", "The Kickwell project"},
                                {"features", json::Value::array()}});
}

std::optional<json::Value> Server::answer(std::string_view line) {
    const json::Value received = parseMessage(line, "<stdin>");
    const std::string& type = received["type"].text();
    if (type == "rules") return message("ready");
    if (type == "suggest") return suggestion();
    hasQuit_ |= type == "quit";

    json::Diagnostics diagnostics;
    json::Field{received, diagnostics}.object([&](json::Object& fields) {
        fields.allowOtherKeys();
        update(type, fields);
    });
    if (type == "stop" || diagnostics.hasErrors()) situation_.reset();
    diagnostics.throwIfErrors();
    return std::nullopt;
}

void Server::update(std::string_view type, json::Object& fields) {
    if (type == "start")
        situation_ = readStart(*rules_, fields);
    else if (type == "new_piece" && situation_)
        situation_->queue.push_back(readPiece(*rules_, fields["piece"]));
    else if (type == "play")
        play(fields["move"]);
}

void Server::play(const json::Field& field) {
    const Move move = readMove(*rules_, field);
    if (!situation_ || field.diagnostics().hasErrors()) return;
    if (situation_->queue.empty()) {
        field.error("the queue is empty, so there is no piece to play");
        return;
    }
    const bot::Choice choice = choiceOf(*rules_, *situation_, move);
    const Piece& piece = choice.placement.piece;
    if (choice.hold && situation_->alternative() != move.piece)
        field.error("this piece is neither in play nor the one that hold would bring out");
    else if (!situation_->stack.toBitboard().fits(rules_->shapeOf(piece), piece.at))
        field.error("the piece does not fit there");
    else
        situation_->play(*rules_, choice);
}

json::Value Server::suggestion() {
    json::Value reply = message("suggestion");
    json::Value& moves = reply.set("moves", json::Value::array());
    if (!situation_ || situation_->queue.empty()) return reply;
    for (const bot::Choice& choice : search_.rank(*situation_, search_.choicesIn(*situation_)))
        if (moves.items().size() < mostSuggestions)
            moves.push(toJson(*rules_, moveOf(*rules_, choice.placement)));
    reply.set("move_info", json::Value::object({{"nodes", search_.nodes()}}));
    return reply;
}

} // namespace kickwell::tbp
