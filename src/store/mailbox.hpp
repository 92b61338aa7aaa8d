#pragma once

#include <mutex>
#include <set>
#include <string>
#include <vector>

namespace kickwell {

/// Messages that wait to be shown to the player. Any thread may use it.
class Mailbox {
public:
    /// A message that is already waiting is not added again.
    void add(std::string_view message);

    /// For a state of affairs, which is met at every look and need be told only once.
    void addOnce(const std::string& message);

    [[nodiscard]] std::vector<std::string> take();

private:
    std::mutex mutex_;
    std::vector<std::string> waiting_;
    std::set<std::string> told_;
};

} // namespace kickwell
