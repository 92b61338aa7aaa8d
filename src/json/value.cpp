#include "json/value.hpp"

#include "json/decimal.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace kickwell::json {

Value::Value() = default;
Value::Value(std::nullptr_t) {}
Value::Value(Type type, std::string text) : type_(type), text_(std::move(text)) {}
Value::Value(std::string text) : Value(Type::String, std::move(text)) {}
Value::Value(std::string_view text) : Value(std::string(text)) {}
Value::Value(const char* text) : Value(std::string(text)) {}

Value::Value(double value) {
    if (!std::isfinite(value)) return;
    std::array<char, 32> digits{};
    type_ = Type::Number;
    text_.assign(digits.data(),
                 std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

Value Value::number(std::string text) { return {Type::Number, std::move(text)}; }

Value Value::array(std::initializer_list<Value> items) {
    Value value;
    value.type_ = Type::Array;
    value.items_ = items;
    return value;
}

Value Value::object() {
    Value value;
    value.type_ = Type::Object;
    return value;
}

Value Value::object(std::initializer_list<Member> members) {
    Value value = object();
    value.members_ = members;
    return value;
}

const Value* Value::find(std::string_view key) const {
    const auto found = std::ranges::find(members_, key, &Member::key);
    return found == members_.end() ? nullptr : &found->value;
}

Value* Value::find(std::string_view key) {
    const auto found = std::ranges::find(members_, key, &Member::key);
    return found == members_.end() ? nullptr : &found->value;
}

const Value& Value::operator[](std::string_view key) const {
    static const Value null;
    const Value* found = find(key);
    return found == nullptr ? null : *found;
}

Value& Value::set(std::string_view key, Value value) {
    if (isNull()) type_ = Type::Object;
    if (Value* found = find(key)) return *found = std::move(value);
    members_.push_back({std::string(key), std::move(value)});
    return members_.back().value;
}

void Value::erase(std::string_view key) {
    std::erase_if(members_, [key](const Member& member) { return member.key == key; });
}

Value& Value::push(Value value) {
    if (isNull()) type_ = Type::Array;
    return items_.emplace_back(std::move(value));
}

bool Value::operator==(const Value& other) const {
    if (type_ != other.type_ || members_.size() != other.members_.size()) return false;
    if (isNumber()) return text_ == other.text_ || sameNumber(text_, other.text_);
    return text_ == other.text_ && items_ == other.items_ &&
           std::ranges::all_of(members_, [&other](const Member& member) {
               const Value* theirs = other.find(member.key);
               return theirs != nullptr && *theirs == member.value;
           });
}

void mergePatch(Value& base, const Value& patch) {
    if (!patch.isObject()) {
        base = patch;
        return;
    }
    if (!base.isObject()) base = Value::object();
    base.setPlace(patch.place());
    for (const Member& member : patch.members()) {
        if (member.value.isNull()) {
            base.erase(member.key);
            continue;
        }
        if (base.find(member.key) == nullptr)
            base.members().push_back({member.key, {}, member.keyPlace});
        mergePatch(*base.find(member.key), member.value);
    }
}

} // namespace kickwell::json
