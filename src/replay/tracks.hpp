#pragma once

#include "replay/replay.hpp"
#include "json/reader.hpp"

// A seat's three long lists. Each is packed into one string, which is several times smaller and
// quicker to read than JSON arrays.
namespace kickwell {

void writeTracks(json::Value& document, const ReplaySeat& seat, const Ruleset& rules);

/// Reports any entry that these rules cannot hold, or that lies after `length`.
[[nodiscard]] ReplaySeat readTracks(json::Object& keys, const Ruleset& rules, Ticks length);

} // namespace kickwell
