#include "os/networks.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>

#include <array>
#include <span>

namespace kickwell::os {

std::vector<Network> localNetworks() {
    std::vector<Network> networks;
    WSADATA started;
    if (::WSAStartup(MAKEWORD(2, 2), &started) != 0) return networks;
    const SOCKET probe = ::socket(AF_INET, SOCK_DGRAM, 0);
    std::array<INTERFACE_INFO, 64> all{};
    DWORD bytes = 0;
    if (::WSAIoctl(probe, SIO_GET_INTERFACE_LIST, nullptr, 0, all.data(), sizeof all, &bytes,
                   nullptr, nullptr) != 0)
        bytes = 0;
    for (const INTERFACE_INFO& each : std::span{all}.first(bytes / sizeof(INTERFACE_INFO)))
        if ((each.iiFlags & IFF_UP) != 0)
            networks.push_back({::ntohl(each.iiAddress.AddressIn.sin_addr.s_addr),
                                ::ntohl(each.iiNetmask.AddressIn.sin_addr.s_addr)});
    ::closesocket(probe);
    ::WSACleanup();
    return networks;
}

} // namespace kickwell::os
