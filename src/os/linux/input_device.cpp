#include "os/input_device.hpp"

#include <fcntl.h>
#include <linux/input.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <climits>

std::vector<int> kickwell::os::axisCodes(const std::filesystem::path& device) {
    const int descriptor = ::open(device.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return {};
    constexpr unsigned wordBits = sizeof(unsigned long) * CHAR_BIT;
    std::array<unsigned long, ABS_CNT / wordBits> bits{};
    ::ioctl(descriptor, EVIOCGBIT(EV_ABS, sizeof bits), bits.data());
    ::close(descriptor);

    std::vector<int> codes;
    for (unsigned code = 0; code < ABS_CNT; ++code)
        if (((bits.at(code / wordBits) >> (code % wordBits)) & 1U) != 0)
            codes.push_back(static_cast<int>(code));
    return codes;
}
