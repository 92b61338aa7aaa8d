#pragma once

#include "engine/ruleset.hpp"
#include "rules/options/option.hpp"
#include "json/reader.hpp"

#include <algorithm>
#include <chrono>
#include <concepts>
#include <initializer_list>
#include <optional>

// The kinds of single values. option_list.hpp says what a kind does.
namespace kickwell::options {

struct Flag {
    [[nodiscard]] static Syntax syntax() { return {literal(true), literal(false)}; }
    static void read(const json::Field& field, bool& value, const Ruleset& /*rules*/) {
        field.read(value);
    }
    [[nodiscard]] static json::Value write(bool value) { return value; }
};

struct Integer {
    std::int64_t min = 0;
    std::int64_t max = 0;

    [[nodiscard]] Syntax syntax() const;
    template <std::integral T>
    void read(const json::Field& field, T& value, const Ruleset& /*rules*/) const {
        field.read(value, min, max);
    }
    [[nodiscard]] static json::Value write(std::int64_t value) { return value; }
};

/// A whole number, or a keyword for none.
struct IntegerOr {
    Integer range;
    const char* keyword = "";

    [[nodiscard]] Syntax syntax() const { return range.syntax() + literal(keyword); }
    void read(const json::Field& field, std::optional<int>& value, const Ruleset& rules) const;
    [[nodiscard]] json::Value write(std::optional<int> value) const;
};

/// A whole number from 1, or `false` for as high as the game can count.
struct Ceiling {
    std::int64_t max = 0;

    [[nodiscard]] Syntax syntax() const { return Integer{1, max}.syntax() + literal(false); }
    void read(const json::Field& field, std::int64_t& value, const Ruleset& rules) const;
    [[nodiscard]] json::Value write(std::int64_t value) const;
};

/// A number with decimals, kept in thousandths. `false` is the least.
struct Thousandths {
    int min = 0;
    int max = 0;

    [[nodiscard]] Syntax syntax() const;
    void read(const json::Field& field, int& value, const Ruleset& rules) const;
    [[nodiscard]] static json::Value write(int value);
};

/// The index of the literal that `field` has. Otherwise it reports what would be right.
[[nodiscard]] std::optional<std::size_t> readLiteral(const json::Field& field,
                                                     const Syntax& literals);

/// One of some keywords, `true` or `false`. The first that means a value is its usual spelling.
template <typename T>
class Choice {
public:
    struct Entry {
        json::Value word;
        T value;
    };

    Choice(std::initializer_list<Entry> entries) {
        for (const Entry& entry : entries) {
            const bool isRepeat = std::ranges::count(values_, entry.value) > 0;
            words_.push_back(isRepeat ? alias(entry.word) : literal(entry.word));
            values_.push_back(entry.value);
        }
    }

    [[nodiscard]] Syntax syntax() const { return words_; }
    void read(const json::Field& field, T& value, const Ruleset& /*rules*/) const {
        if (const auto index = readLiteral(field, words_)) value = values_[*index];
    }
    [[nodiscard]] json::Value write(T value) const {
        return words_.at(std::ranges::find(values_, value) - values_.begin()).literal;
    }

private:
    Syntax words_;
    std::vector<T> values_;
};

/// A length of time, kept in ticks.
struct Duration {
    std::chrono::milliseconds longest = std::chrono::minutes(1);

    [[nodiscard]] Syntax syntax() const;
    void read(const json::Field& field, Ticks& value, const Ruleset& rules) const;
    [[nodiscard]] static json::Value write(Ticks value);
    static void adapt(Ticks& value, const Clock& clock);
};

/// A length of time in a mode, which knows no frames.
struct RealTime {
    [[nodiscard]] static Syntax syntax();
    static void read(const json::Field& field, std::chrono::microseconds& value,
                     const Ruleset& rules);
    [[nodiscard]] static json::Value write(std::chrono::microseconds value);
};

/// How fast something falls, or `false` for not at all.
struct FallSpeed {
    [[nodiscard]] static Syntax syntax();
    static void read(const json::Field& field, Speed& value, const Ruleset& rules);
    [[nodiscard]] static json::Value write(Speed value);
    static void adapt(Speed& value, const Clock& clock);
};

/// Text that players will see, so it is limited and holds no control character.
struct Label {
    std::size_t longest = 0;

    [[nodiscard]] Syntax syntax() const;
    void read(const json::Field& field, std::string& value, const Ruleset& rules) const;
    [[nodiscard]] static json::Value write(const std::string& value) { return value; }
    [[nodiscard]] static std::string spell(const std::string& value) { return value; }
};

struct BlockColor {
    [[nodiscard]] static Syntax syntax() { return {{.type = Form::Type::Color}}; }
    static void read(const json::Field& field, Rgb& value, const Ruleset& rules);
    [[nodiscard]] static json::Value write(Rgb value);
};

/// Some of the ruleset's pieces, each at most once. Its default is none.
struct PieceSet {
    [[nodiscard]] static Syntax syntax();
    static void read(const json::Field& field, std::vector<PieceId>& value, const Ruleset& rules);
    [[nodiscard]] static json::Value write(const std::vector<PieceId>& /*none*/) {
        return json::Value::array();
    }
};

[[nodiscard]] std::vector<std::string> pieceNamesOf(const Ruleset& rules);

} // namespace kickwell::options
