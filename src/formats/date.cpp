#include "formats/date.hpp"

#include <charconv>

namespace kickwell {
namespace {

std::string padded(long long number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width > digits.size() ? width - digits.size() : 0, '0') + digits;
}

} // namespace

Date currentDate() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string dateText(Date date) {
    const auto midnight = std::chrono::floor<std::chrono::days>(date);
    const std::chrono::year_month_day day{midnight};
    const std::chrono::hh_mm_ss time{date - midnight};
    return padded(static_cast<int>(day.year()), 4) + '-' +
           padded(static_cast<unsigned>(day.month()), 2) + '-' +
           padded(static_cast<unsigned>(day.day()), 2) + 'T' + padded(time.hours().count(), 2) +
           ':' + padded(time.minutes().count(), 2) + ':' + padded(time.seconds().count(), 2) + 'Z';
}

std::optional<Date> parseDate(std::string_view text) {
    using namespace std::chrono;
    if (text.size() != std::string_view("2026-01-31T18:05:09Z").size()) return std::nullopt;
    const auto part = [text](std::size_t start, std::size_t length) {
        unsigned number = 0;
        std::from_chars(text.data() + start, text.data() + start + length, number);
        return number;
    };
    const year_month_day day{year{static_cast<int>(part(0, 4))} / part(5, 2) / part(8, 2)};
    if (!day.ok()) return std::nullopt;
    const Date date =
        sys_days{day} + hours{part(11, 2)} + minutes{part(14, 2)} + seconds{part(17, 2)};
    return dateText(date) == text ? std::optional(date) : std::nullopt;
}

} // namespace kickwell
