#include "fuzz/driver/json_mutator.hpp"

#include "json/parse.hpp"

#include <algorithm>
#include <array>

namespace kickwell::fuzz {
namespace {

constexpr std::array edgeNumbers{"0",    "1",          "-1",          "2",
                                 "3",    "8",          "16",          "40",
                                 "64",   "100",        "-100",        "255",
                                 "1000", "9999",       "1000000",     "0.001",
                                 "0.5",  "2147483647", "-2147483648", "9223372036854775807",
                                 "1e9",  "1e308",      "1e-9",        "999999999999999"};
constexpr std::array edgeTexts{"",   "\x1b[2J", "\xc2\x9b",         "\x7f", "../x",
                               "\n", "é",       "\xf0\x9f\x98\x80", "*",    " "};

constexpr std::string_view cellMarks = ".X";

template <typename Item>
void addOnce(std::vector<Item>& items, const Item& item) {
    if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

} // namespace

void JsonMutator::learn(const json::Value& value) {
    for (const json::Value& item : value.items()) learn(item);
    for (const json::Member& member : value.members()) {
        addOnce(keys_, member.key);
        addOnce(values_[member.key], member.value);
        for (const json::Member& other : value.members())
            addOnce(neighbours_[member.key], other.key);
        learn(member.value);
    }
}

void JsonMutator::learnSchema(const json::Value& schema) {
    for (const json::Value& item : schema.items()) learnSchema(item);
    for (const json::Member& member : schema.members()) learnSchema(member.value);
    json::Value sample = json::Value::object();
    for (const json::Member& property : schema["properties"].members()) {
        std::vector<json::Value> choices = property.value["examples"].items();
        for (const json::Value& word : property.value["enum"].items()) choices.push_back(word);
        for (const char* key : {"default", "minimum", "maximum"})
            if (const json::Value* value = property.value.find(key)) choices.push_back(*value);
        for (const json::Value& choice : choices)
            learn(json::Value::object({{property.key, sample.set(property.key, choice)}}));
    }
    learn(sample);
}

std::optional<std::string> JsonMutator::mutate(std::string_view text, unsigned seed) {
    random_.seed(seed);
    json::Diagnostics diagnostics;
    std::vector<json::Value> documents = json::parseStream(text, "input", diagnostics);
    if (documents.empty() || diagnostics.hasErrors()) return std::nullopt;
    if (documents.size() > 1 && random_() % 8 == 0)
        changeArray(documents);
    else
        change(pickSite(pick(documents)));
    std::string lines;
    for (const json::Value& document : documents) lines += json::toCompact(document) + '\n';
    return lines;
}

/// Walks down at random, so that a large table gets no more attention than a single option.
JsonMutator::Site JsonMutator::pickSite(json::Value& root) {
    Site site{&root, {}};
    while (random_() % 5 != 0) {
        if (!site.value->members().empty()) {
            json::Member& member = pick(site.value->members());
            site = {&member.value, member.key};
        } else if (!site.value->items().empty()) {
            site.value = &pick(site.value->items());
        }
    }
    return site;
}

void JsonMutator::change(const Site& site) {
    json::Value& value = *site.value;
    const auto known = values_.find(site.key);
    if (known != values_.end() && random_() % 4 == 0)
        value = pick(known->second);
    else if (random_() % 24 == 0)
        value = pick(values_[pick(keys_)]);
    else if (value.isObject())
        changeObject(value);
    else if (value.isArray())
        changeArray(value.items());
    else if (value.isNumber())
        value = json::Value::number(changedNumber(value.text()));
    else if (value.isString())
        value = changedText(value.text());
    else
        value = !value.isTrue();
}

void JsonMutator::changeObject(json::Value& object) {
    std::vector<json::Member>& members = object.members();
    const json::Member some = members.empty() ? json::Member{} : pick(members);
    const auto neighbours = neighbours_.find(some.key);
    const std::string& added = pick(neighbours == neighbours_.end() ? keys_ : neighbours->second);
    switch (random_() % 10) {
    case 0: object.erase(some.key); break;
    case 1: object.set(some.key, nullptr); break;
    case 2: object.set(some.key, false); break;
    case 3: object.set(changedText(some.key), some.value); break;
    default: object.set(added, pick(values_[added]));
    }
}

void JsonMutator::changeArray(std::vector<json::Value>& items) {
    if (items.empty()) return;
    const json::Value some = pick(items);
    const auto place = items.begin() + static_cast<std::ptrdiff_t>(random_() % items.size());
    switch (random_() % 6) {
    case 0: items.erase(place); break;
    case 1: items.erase(place, items.end()); break;
    case 2: *place = some; break;
    case 3: items.insert(place, random_() % 64, some); break;
    default: items.insert(place, some);
    }
}

std::string JsonMutator::changedNumber(const std::string& number) {
    if (random_() % 2 == 0) return pick(edgeNumbers);
    const long long near = std::strtoll(number.substr(0, 15).c_str(), nullptr, 10);
    return std::to_string(near + static_cast<long long>(random_() % 9) - 4);
}

std::string JsonMutator::changedText(std::string text) {
    const std::size_t place = random_() % (text.size() + 1);
    const std::size_t digits = text.find_first_of("0123456789", random_() % 2 == 0 ? 0 : place);
    if (digits != std::string::npos && random_() % 3 != 0) {
        const std::size_t length = text.find_first_not_of("0123456789.", digits) - digits;
        return text.replace(digits, length, changedNumber(text.substr(digits, length)));
    }
    if (random_() % 6 == 0) return text.insert(place, pick(edgeTexts));
    // A change of one character keeps a grid a grid.
    if (place < text.size() && random_() % 2 == 0) {
        text[place] = random_() % 2 == 0 ? pick(text) : pick(cellMarks);
        return text;
    }
    return mutateBytes_(std::move(text));
}

} // namespace kickwell::fuzz
