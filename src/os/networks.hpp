#pragma once

#include <cstdint>
#include <vector>

namespace kickwell::os {

/// An IPv4 network that this computer is on. The numbers are in the computer's byte order.
struct Network {
    std::uint32_t address = 0; ///< This computer's.
    std::uint32_t mask = 0;

    [[nodiscard]] bool contains(std::uint32_t other) const {
        return ((other ^ address) & mask) == 0;
    }
    [[nodiscard]] std::uint32_t broadcast() const { return address | ~mask; }
};

/// Those that are up, loopback included.
[[nodiscard]] std::vector<Network> localNetworks();

} // namespace kickwell::os
