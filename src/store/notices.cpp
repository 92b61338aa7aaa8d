#include "store/notices.hpp"

#include "json/text.hpp"

#include <algorithm>
#include <utility>

namespace kickwell {

void Notices::add(std::string_view message) {
    std::string text = json::printable(message);
    const std::scoped_lock lock(mutex_);
    if (std::ranges::find(waiting_, text) == waiting_.end()) waiting_.push_back(std::move(text));
}

void Notices::addOnce(const std::string& message) {
    if (const std::scoped_lock lock(mutex_); !told_.insert(message).second) return;
    add(message);
}

std::vector<std::string> Notices::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(waiting_, {});
}

} // namespace kickwell
