#pragma once

#include "replay/replay.hpp"
#include "json/reader.hpp"

// A seat's long lists. Each is packed into one string, which is several times smaller and
// quicker to read than JSON arrays.
namespace kickwell {

void writeTracks(json::Value& document, const ReplaySeat& seat, const Replay& replay);

/// Reports any entry that the replay's setup cannot hold, or that lies after its end.
[[nodiscard]] ReplaySeat readTracks(json::Object& keys, const Replay& replay);

} // namespace kickwell
