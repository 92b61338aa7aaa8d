#pragma once

#include "match/setup.hpp"
#include "json/reader.hpp"

// The statistics and raised garbage of a seat that takes up a game which was under way.
namespace kickwell {

[[nodiscard]] json::Value totalsJson(const SeatStart& start);
void readTotals(const json::Field& field, SeatStart& start);

} // namespace kickwell
