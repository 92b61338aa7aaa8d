#pragma once

#include "json/value.hpp"

#include <functional>
#include <map>
#include <optional>
#include <random>

namespace kickwell::fuzz {

/// Changes JSON so that it stays JSON, and mostly stays sensible: random bytes would seldom get
/// past the parser.
class JsonMutator {
public:
    using MutateBytes = std::function<std::string(std::string)>;

    explicit JsonMutator(MutateBytes mutateBytes) : mutateBytes_(std::move(mutateBytes)) {}

    /// Notes which keys occur together, and the values that each takes.
    void learn(const json::Value& value);
    /// The same from a schema's examples and bounds.
    void learnSchema(const json::Value& schema);

    /// One document a line. Nothing unless `text` is one or more JSON documents.
    [[nodiscard]] std::optional<std::string> mutate(std::string_view text, unsigned seed);

private:
    struct Site {
        json::Value* value = nullptr;
        std::string_view key; ///< Its own, or that of the array which holds it.
    };

    template <typename Items>
    [[nodiscard]] auto& pick(Items& items) {
        return items[random_() % items.size()];
    }

    [[nodiscard]] Site pickSite(json::Value& root);
    void change(const Site& site);
    void changeObject(json::Value& object);
    void changeArray(std::vector<json::Value>& items);
    [[nodiscard]] std::string changedNumber(const std::string& number);
    [[nodiscard]] std::string changedText(std::string text);

    MutateBytes mutateBytes_;
    std::minstd_rand random_;
    std::vector<std::string> keys_;
    std::map<std::string, std::vector<json::Value>, std::less<>> values_;
    std::map<std::string, std::vector<std::string>, std::less<>> neighbours_;
};

} // namespace kickwell::fuzz
