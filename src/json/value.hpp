#pragma once

#include "json/place.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kickwell::json {

enum class Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

struct Member;

/// A JSON value that keeps the order of its members, the exact text of its numbers and the place
/// where each part was written. To read what a person wrote, see json/reader.hpp.
class Value {
public:
    Value();
    Value(std::nullptr_t);
    template <std::same_as<bool> Bool>
    Value(Bool value) : Value(Type::Boolean, value ? "true" : "false") {}
    template <std::integral Integer>
        requires(!std::same_as<Integer, bool> && !std::same_as<Integer, char>)
    Value(Integer value) : Value(Type::Number, std::to_string(value)) {}
    /// The shortest text that reads back as `value`; null if it is not finite.
    Value(double value);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);

    /// `text` must be a JSON number.
    [[nodiscard]] static Value number(std::string text);
    [[nodiscard]] static Value array(std::initializer_list<Value> items = {});
    template <typename Range>
    [[nodiscard]] static Value arrayOf(const Range& range) {
        Value result = array();
        for (const auto& item : range) result.push(item);
        return result;
    }
    [[nodiscard]] static Value object();
    [[nodiscard]] static Value object(std::initializer_list<Member> members);

    [[nodiscard]] Type type() const { return type_; }
    [[nodiscard]] bool isNull() const { return type_ == Type::Null; }
    [[nodiscard]] bool isBoolean() const { return type_ == Type::Boolean; }
    [[nodiscard]] bool isNumber() const { return type_ == Type::Number; }
    [[nodiscard]] bool isString() const { return type_ == Type::String; }
    [[nodiscard]] bool isArray() const { return type_ == Type::Array; }
    [[nodiscard]] bool isObject() const { return type_ == Type::Object; }
    [[nodiscard]] bool isTrue() const { return isBoolean() && text_ == "true"; }
    [[nodiscard]] bool isFalse() const { return isBoolean() && text_ == "false"; }

    /// A string's contents, or a number or boolean as it was written.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Empty unless this is an array.
    [[nodiscard]] const std::vector<Value>& items() const { return items_; }
    [[nodiscard]] std::vector<Value>& items() { return items_; }
    /// Empty unless this is an object.
    [[nodiscard]] const std::vector<Member>& members() const { return members_; }
    [[nodiscard]] std::vector<Member>& members() { return members_; }

    [[nodiscard]] const Value* find(std::string_view key) const;
    [[nodiscard]] Value* find(std::string_view key);
    /// The member called `key`, or a null value.
    [[nodiscard]] const Value& operator[](std::string_view key) const;

    /// Adds or replaces a member, and returns it. A null value becomes an object first.
    Value& set(std::string_view key, Value value);
    void erase(std::string_view key);
    /// Adds an item, and returns it. A null value becomes an array first.
    Value& push(Value value);

    [[nodiscard]] const Place& place() const { return place_; }
    void setPlace(Place place) { place_ = std::move(place); }

    /// Equal in meaning: places, the order of members and the spelling of numbers do not count.
    [[nodiscard]] bool operator==(const Value& other) const;

private:
    Value(Type type, std::string text);

    Type type_ = Type::Null;
    std::string text_;
    std::vector<Value> items_;
    std::vector<Member> members_;
    Place place_;
};

struct Member {
    std::string key;
    Value value;
    Place keyPlace;
};

/// Lays `patch` over `base` as a JSON Merge Patch does: objects merge, null removes, and anything
/// else replaces. Every part keeps its place.
void mergePatch(Value& base, const Value& patch);

/// JSON on one line, without spaces or a final line feed.
[[nodiscard]] std::string toCompact(const Value& value);
/// Indented JSON for people, with whatever is short kept on one line. It ends with a line feed.
[[nodiscard]] std::string toPretty(const Value& value);

} // namespace kickwell::json
