#pragma once

#include "app/audio/song.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::app::sound {

inline constexpr json::Limits soundFileLimits{.bytes = std::size_t{256} * 1024};

/// Reads a layer, an array of layers, or an instrument that `use`s either or a stock one.
[[nodiscard]] Instrument readInstrument(const json::Field& field);

/// The index of `name`, or nothing after reporting an unknown `kind` at `field`.
[[nodiscard]] std::optional<std::size_t> findName(const std::vector<std::string>& names,
                                                  std::string_view name, const json::Field& field,
                                                  const std::string& kind);

/// Sets `seconds` if the field is a duration from 1 ms to `maxSeconds`.
void readSeconds(const json::Field& field, double& seconds, double maxSeconds);

} // namespace kickwell::app::sound
