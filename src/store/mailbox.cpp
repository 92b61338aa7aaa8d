#include "store/mailbox.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace kickwell {

void Mailbox::add(std::string_view message) {
    std::string text = printable(message);
    const std::scoped_lock lock(mutex_);
    if (std::ranges::find(waiting_, text) == waiting_.end()) waiting_.push_back(std::move(text));
}

void Mailbox::addOnce(const std::string& message) {
    if (const std::scoped_lock lock(mutex_); !told_.insert(message).second) return;
    add(message);
}

std::vector<std::string> Mailbox::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(waiting_, {});
}

} // namespace kickwell
