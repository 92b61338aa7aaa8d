#include "store/progress.hpp"

#include "base/date.hpp"

#include <algorithm>

namespace kickwell {

Achievements readAchievements(const StoredFile& file) {
    Achievements found;
    const std::optional<StoredFile::Contents> contents = file.load();
    if (!contents) return found;
    for (const json::Member& list : contents->document["done"].members())
        for (const json::Value& item : list.value.items()) found[list.key].insert(item.text());
    return found;
}

void enterAchievement(const StoredFile& file, const std::string& list, const std::string& item) {
    file.rewrite([&](const StoredFile::Contents& old) {
        json::Value document = old.document;
        if (old.bytes.empty()) document.set("format", 1);
        json::Value& lists = file.partOf(document, "done", json::Value::object(), old);
        json::Value& items = file.partOf(lists, list, json::Value::array(), old);
        if (std::ranges::count(items.items(), item, &json::Value::text) > 0) return old.bytes;
        items.push(item);
        return json::toPretty(document);
    });
}

std::string dayText(std::chrono::sys_days day) {
    const std::string moment = dateText(day);
    return moment.substr(0, moment.find('T'));
}

std::uint64_t dailySeed(std::chrono::sys_days day) {
    const std::chrono::year_month_day date{day};
    return static_cast<std::uint64_t>(static_cast<int>(date.year())) * 10'000 +
           static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
}

int streakOf(const std::set<std::string>& days, std::chrono::sys_days today) {
    if (!days.contains(dayText(today))) --today;
    int streak = 0;
    for (; days.contains(dayText(today)); --today) ++streak;
    return streak;
}

} // namespace kickwell
