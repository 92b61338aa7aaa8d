#pragma once

#include "app/input/pad_layout.hpp"
#include "json/diagnostics.hpp"

// Mappings are the lines of SDL's database: "GUID,name,a:b0,dpup:h0.1,lefttrigger:a2,...".
namespace kickwell::app {

constexpr std::size_t maxMappingFileBytes = std::size_t{4} << 20U;
constexpr std::size_t maxMappings = 5000;

/// What the pad's mapping says. Empty if it has none, or one that is not enough to play with.
[[nodiscard]] PadLayout mappedLayout(const PadConnectEvent& pad);

/// The mappings for this system in a gamecontrollerdb.txt, which messages call `name`. A line that
/// is wrong is reported and left out.
[[nodiscard]] std::vector<std::string> readMappings(std::string_view bytes, const std::string& name,
                                                    json::Diagnostics& diagnostics);

} // namespace kickwell::app
