#include "net/wire.hpp"

#include "net/lobby.hpp"

namespace kickwell::net {
namespace {

constexpr unsigned digitBits = 7;
constexpr unsigned goesOn = 1U << digitBits;

} // namespace

void Writer::bits(std::uint64_t value) {
    for (; value >= goesOn; value >>= digitBits)
        bytes_ += static_cast<char>(value % goesOn + goesOn);
    bytes_ += static_cast<char>(value);
}

void Writer::text(std::string_view value, std::size_t most) {
    value = value.substr(0, most);
    bits(value.size());
    bytes_ += value;
}

void Reader::bits(std::uint64_t& value) {
    value = 0;
    for (unsigned shift = 0; shift < 64; shift += digitBits) {
        if (rest_.empty()) throw CutShort();
        const auto digit = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        value |= std::uint64_t{digit % goesOn} << shift;
        if (digit < goesOn) return;
    }
    throw ProtocolError("a number is too long");
}

std::int64_t Reader::upTo(std::int64_t most) {
    std::uint64_t value = 0;
    bits(value);
    if (most < 0 || value > static_cast<std::uint64_t>(most))
        throw ProtocolError("a number is out of bounds");
    return static_cast<std::int64_t>(value);
}

void Reader::text(std::string& value, std::size_t most) {
    const auto size = static_cast<std::size_t>(upTo(static_cast<std::int64_t>(most)));
    if (size > rest_.size()) throw CutShort();
    value = rest_.substr(0, size);
    rest_.remove_prefix(size);
}

void Reader::name(std::string& value) {
    text(value, maxNameBytes);
    value = cleanName(value);
}

} // namespace kickwell::net
