#include "base/plural.hpp"

#include <fmt/format.h>

namespace kickwell {

std::string groupedDigits(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);
    return number < 0 ? fmt::format("-{}", fmt::group_digits(0 - bits))
                      : fmt::format("{}", fmt::group_digits(bits));
}

} // namespace kickwell
