#include "os/networks.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <cstring>

namespace kickwell::os {
namespace {

std::uint32_t numberOf(const sockaddr* address) {
    sockaddr_in ip4{};
    std::memcpy(&ip4, address, sizeof ip4);
    return ntohl(ip4.sin_addr.s_addr);
}

} // namespace

std::vector<Network> localNetworks() {
    std::vector<Network> networks;
    ifaddrs* all = nullptr;
    if (::getifaddrs(&all) != 0) return networks;
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next)
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            each->ifa_netmask != nullptr && (each->ifa_flags & IFF_RUNNING) != 0)
            networks.push_back({numberOf(each->ifa_addr), numberOf(each->ifa_netmask)});
    ::freeifaddrs(all);
    return networks;
}

} // namespace kickwell::os
