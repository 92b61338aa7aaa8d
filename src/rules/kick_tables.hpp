#pragma once

#include "engine/piece_type.hpp"
#include "json/reader.hpp"

#include <map>

namespace kickwell {

/// One entry of "kicks", in either form, before it is given to a piece.
struct KickTable {
    std::string name;
    std::map<std::string, std::vector<Kick>> turns;   ///< by "0>R" and the like, and "*"
    std::map<std::size_t, std::vector<Kick>> offsets; ///< by state
    bool valid = true;
};

/// Reads "kicks", whose spellings are already normalised.
[[nodiscard]] std::vector<KickTable> readKickTables(const json::Field& field);

/// Gives `type`, whose states are read, the tests of the table that `reference` names, if any.
void assignKicks(PieceType& type, const json::Field& reference,
                 const std::vector<KickTable>& tables);
void assignKicks(PieceType& type, const KickTable& table);

} // namespace kickwell
