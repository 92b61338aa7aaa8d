#include "rules/inherited_randomizer.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace kickwell {
namespace {

/// The items of the list under `key`; null if there is no such list.
std::vector<json::Value>* listAt(json::Value& object, std::string_view key) {
    json::Value* list = object.find(key);
    return list != nullptr && list->isArray() ? &list->items() : nullptr;
}

void forgetPiece(json::Value& randomizer, const std::string& name) {
    const auto isPiece = [&name](const json::Value& item) {
        return sameKeyword(item.text(), name);
    };
    if (auto* ids = listAt(randomizer, "ids")) {
        const std::vector<json::Value>& order = randomizer["order"].items();
        const auto place = std::ranges::find_if(order, isPiece) - order.begin();
        if (place < std::ssize(order) && place < std::ssize(*ids)) ids->erase(ids->begin() + place);
    }
    for (const std::string_view key : {"first", "history_start", "order", "sequence"})
        if (auto* names = listAt(randomizer, key)) std::erase_if(*names, isPiece);
}

void appendPiece(json::Value& randomizer, const std::string& name) {
    auto* order = listAt(randomizer, "order");
    if (order == nullptr) return;
    order->emplace_back(name);
    auto* ids = listAt(randomizer, "ids");
    if (ids == nullptr) return;
    int unused = 1;
    while (std::ranges::count(*ids, json::Value(unused)) > 0) ++unused;
    ids->emplace_back(unused);
}

} // namespace

void adaptRandomizer(json::Value& base, const json::Value& layer) {
    json::Value* randomizer = base.find("randomizer");
    if (randomizer == nullptr) return;
    std::vector<std::string> added;
    for (const json::Member& piece : layer["pieces"].members()) {
        if (piece.value.isNull())
            forgetPiece(*randomizer, piece.key);
        else if (base["pieces"][piece.key].isNull())
            added.push_back(piece.key);
    }
    std::ranges::sort(added); // The order of keys never changes the game.
    for (const std::string& name : added) appendPiece(*randomizer, name);
}

} // namespace kickwell
