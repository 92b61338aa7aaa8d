#pragma once

#include "json/value.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What is known of each key of a file, as plain data: enough for a schema, a page of the manual or
// a screen. option_list.hpp makes it from the rows that also read the keys.
namespace kickwell::options {

struct Option;

/// One way in which a value may be written.
struct Form {
    enum class Type : std::uint8_t {
        Literal,   ///< `true`, `false` or a keyword
        Integer,   ///< from `min` to `max`
        Decimal,   ///< from `min` to `max`
        Duration,  ///< from `min` to `max` milliseconds, or as long in frames
        RealTime,  ///< the same, but never in frames
        Speed,     ///< "500ms", "20G" or "instant"
        Multiple,  ///< of gravity, from `min` to `max`: "20x"
        Color,     ///< "#35c7e0" or a name
        Text,      ///< of up to `max` characters, unless that is 0
        PieceName, ///< one of the ruleset's
        List,      ///< of up to `max` `items`
        Set,       ///< a list without repeats
        ByLevel,   ///< a table of `items`, whose first also holds below its key
        ByCount,   ///< a table of `items`, which gives nothing below its first key
        Object,    ///< with `keys`
        Other,     ///< too rich to describe here, so it has a `schema` and a `wording`
    };

    Type type = Type::Literal;
    json::Value literal;
    std::int64_t min = 0;
    std::int64_t max = 0;
    std::vector<Form> items;
    std::vector<Option> keys;
    std::string schema; ///< The "$ref" of a schema that is written by hand.
    std::string wording;
    bool isAlias = false; ///< Another form says the same, so this one is accepted but not offered.

    [[nodiscard]] bool isTable() const { return type == Type::ByLevel || type == Type::ByCount; }
};

/// Every form that a value may take.
using Syntax = std::vector<Form>;

struct Option {
    std::string key;
    std::string help;  ///< Sentences, in which `backquotes` mark keys and values.
    std::string topic; ///< The heading that a top-level key comes under.
    Syntax syntax;
    json::Value byDefault;   ///< As a file would write it; null if none can.
    std::string defaultNote; ///< Says it in words instead, such as "the player's".
    bool required = false;
    bool cosmetic = false; ///< It makes no difference to records.

    /// The keys that it has when it is written as an object.
    [[nodiscard]] const std::vector<Option>& keys() const;
};

/// An option that one number, word, duration or speed can set.
struct PlainOption {
    std::vector<std::string> path; ///< The keys that lead to it, its own last.
    std::string topic;
    const Option* option = nullptr;
    Syntax choices; ///< The forms to offer for it.
};

/// The plain options among `options` and inside their objects, in order. They point into `options`.
[[nodiscard]] std::vector<PlainOption> plainOptions(const std::vector<Option>& options);

[[nodiscard]] const Option* findOption(const std::vector<Option>& options, std::string_view key);

[[nodiscard]] Form literal(json::Value value);
[[nodiscard]] Form alias(json::Value value);
[[nodiscard]] Form other(std::string schema, std::string wording);
[[nodiscard]] Syntax operator+(Syntax syntax, Form form);

} // namespace kickwell::options
