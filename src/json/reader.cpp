#include "json/reader.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <limits>

namespace kickwell::json {
namespace {

std::string describeValue(const Value& value) {
    if (value.isArray()) return "a list";
    if (value.isObject()) return "an object";
    if (value.isString()) return "the text " + inQuotes(value.text());
    return value.isNull() ? "null" : shortened(value.text());
}

std::string describeCount(std::size_t count, std::size_t min, std::size_t max) {
    if (min == max) return "exactly " + std::to_string(min);
    return count < min ? "at least " + std::to_string(min) : "at most " + std::to_string(max);
}

/// Advice on a key that is unknown in `object` but is found one level down, or spells such a path.
std::optional<std::string> placeBelow(const Value& object, const std::vector<std::string>& known,
                                      const std::string& key) {
    for (const std::string& section : known)
        for (const Member& inner : object[section].members())
            if (inner.key == key || sameKeyword(section + inner.key, key))
                return "write it as " + inQuotes(section) + ": {" + inQuotes(inner.key) + ": ...}";
    return std::nullopt;
}

} // namespace

Field::Field(const Value& value, Diagnostics& diagnostics)
    : value_(&value), diagnostics_(&diagnostics) {}

Field::Field(const Value& value, Diagnostics& diagnostics, std::string key, Place keyPlace)
    : value_(&value), diagnostics_(&diagnostics), key_(std::move(key)),
      keyPlace_(std::move(keyPlace)) {}

const Place& Field::place() const { return value_->place().known() ? value_->place() : keyPlace_; }

void Field::error(const std::string& message) const { diagnostics_->error(place(), message); }

void Field::warning(const std::string& message) const { diagnostics_->warning(place(), message); }

void Field::expected(const std::string& what) const {
    error("expected " + what + ", but found " + describeValue(*value_));
}

Field Field::required() const {
    if (!*this)
        error(key_.empty() ? "a value is missing here" : inQuotes(key_) + " is missing; add it");
    return *this;
}

bool Field::is(Type type, const std::string& what) const {
    if (*this && value_->type() != type) expected(what);
    return value_->type() == type;
}

std::vector<Field> Field::items(std::size_t min, std::size_t max) const {
    std::vector<Field> fields;
    if (!is(Type::Array, "a list, [ ... ]")) return fields;
    const std::size_t count = value_->items().size();
    if (count < min || count > max) {
        error("this list has " + std::to_string(count) + (count == 1 ? " item" : " items") +
              "; it must have " + describeCount(count, min, max));
        return fields;
    }
    fields.reserve(count);
    for (const Value& item : value_->items())
        fields.push_back(Field(item, *diagnostics_).required());
    return fields;
}

std::vector<Field> Field::members(std::size_t max) const {
    std::vector<Field> fields;
    if (!is(Type::Object, "an object, { ... }")) return fields;
    for (const Member& member : value_->members())
        if (!member.value.isNull())
            fields.push_back({member.value, *diagnostics_, member.key, member.keyPlace});
    if (fields.size() <= max) return fields;
    error("there are " + std::to_string(fields.size()) + " entries here; the limit is " +
          std::to_string(max));
    return {};
}

void Field::object(const std::function<void(Object&)>& readKeys) const {
    if (!is(Type::Object, "an object, { ... }")) return;
    Object reader(*this);
    readKeys(reader);
    reader.reportUnknownKeys();
}

Field Object::operator[](std::string_view key) {
    if (std::ranges::find(known_, key) == known_.end()) allow(key);
    const Value& object = field_.value();
    const auto found = std::ranges::find(object.members(), key, &Member::key);
    return {object[key], field_.diagnostics(), std::string(key),
            found == object.members().end() ? object.place() : found->keyPlace};
}

void Object::reportUnknownKeys() const {
    int reportsLeft = open_ ? 0 : 100;
    for (const Member& member : field_.value().members()) {
        if (std::ranges::find(known_, member.key) != known_.end() || reportsLeft-- <= 0) continue;
        const std::string advice =
            placeBelow(field_.value(), known_, member.key).value_or(suggestion(member.key, known_));
        field_.diagnostics().error(member.keyPlace,
                                   "unknown key " + inQuotes(member.key) + "; " + advice);
    }
}

bool checkFormat(const Value& document, Diagnostics& diagnostics, int newest) {
    const Field format(document["format"], diagnostics);
    const int version = format.integer(1, std::numeric_limits<int>::max()).value_or(newest);
    if (version > newest)
        format.error("format " + std::to_string(version) +
                     " is newer than this program, which reads format " + std::to_string(newest) +
                     "; update Kickwell");
    return version <= newest;
}

void readDocument(const Value& document, Diagnostics& diagnostics,
                  const std::function<void(Object&)>& readKeys, int newestFormat) {
    if (!checkFormat(document, diagnostics, newestFormat)) return;
    Field(document, diagnostics).required().object([&readKeys](Object& root) {
        readKeys(root);
        root.allow("format");
        root.allow("$schema");
    });
}

} // namespace kickwell::json
