#include "json/value.hpp"

#include "json/decimal.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <set>

namespace kickwell::json {
namespace {

std::map<std::string, std::size_t> indexOfMembers(const Value& object) {
    std::map<std::string, std::size_t> index;
    for (std::size_t i = 0; i < object.members().size(); ++i)
        index.emplace(object.members()[i].key, i);
    return index;
}

} // namespace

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
    if (text_ != other.text_ || items_ != other.items_) return false;
    const auto theirs = indexOfMembers(other);
    return std::ranges::all_of(members_, [&](const Member& member) {
        const auto found = theirs.find(member.key);
        return found != theirs.end() && other.members_[found->second].value == member.value;
    });
}

void mergePatch(Value& base, const Value& patch) {
    if (!patch.isObject()) {
        base = patch;
        return;
    }
    if (!base.isObject()) base = Value::object();
    base.setPlace(patch.place());
    const auto inherited = indexOfMembers(base);
    std::set<std::string_view> removed;
    for (const Member& member : patch.members()) {
        const auto found = inherited.find(member.key);
        if (member.value.isNull()) {
            removed.insert(member.key);
        } else if (found != inherited.end()) {
            mergePatch(base.members()[found->second].value, member.value);
        } else {
            base.members().push_back({member.key, {}, member.keyPlace});
            mergePatch(base.members().back().value, member.value);
        }
    }
    std::erase_if(base.members(),
                  [&removed](const Member& member) { return removed.contains(member.key); });
}

} // namespace kickwell::json
