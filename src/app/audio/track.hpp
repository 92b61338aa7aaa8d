#pragma once

#include "app/audio/music_stream.hpp"

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

namespace kickwell::app {
class MusicCatalog;
}

namespace kickwell::app::sound {

inline constexpr std::size_t maxOggBytes = std::size_t{32} << 20U;

/// Music that has been read and checked. Each call begins it afresh.
using Track = std::function<std::unique_ptr<MusicStream>()>;

/// Reads a song or an Ogg Vorbis file, told apart by their contents. Throws `json::Error`.
[[nodiscard]] Track readTrack(std::string bytes, const std::string& fileName);

/// A song that is read only when it is played, and so on the thread that plays it.
[[nodiscard]] Track deferredTrack(const MusicCatalog& catalog, const std::string& name);

} // namespace kickwell::app::sound
