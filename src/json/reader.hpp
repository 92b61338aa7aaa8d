#pragma once

#include "json/color.hpp"
#include "json/decimal.hpp"
#include "json/diagnostics.hpp"
#include "json/value.hpp"

#include <functional>
#include <optional>
#include <span>
#include <type_traits>

namespace kickwell::json {

class Object;

template <typename T>
struct Keyword {
    std::string_view name;
    T value;
};

/// Rows of equal length, top row first. An empty cell is `.`, a filled one its letter or `#`.
using Grid = std::vector<std::string>;

/// A value that may be absent, read as the type that it should have. An absent or null field gives
/// nothing. A wrong one gives nothing and reports why, so one run finds every problem.
///
///     json::readDocument(value, diagnostics, [&](json::Object& root) {
///         root["name"].required().read(name);
///         root["board"].object([&](json::Object& board) { board["width"].read(width, 3, 40); });
///         root["side"].read(side, {{"left", Side::Left}, {"right", Side::Right}});
///         for (const json::Field& item : root["delays"].items()) use(item.duration());
///     });
///     diagnostics.throwIfErrors();
class Field {
public:
    /// `value` and `diagnostics` must outlive the field.
    Field(const Value& value, Diagnostics& diagnostics);

    explicit operator bool() const { return !value_->isNull(); }
    /// Null when the field is absent. Look at its type where several are allowed.
    [[nodiscard]] const Value& value() const { return *value_; }
    /// The member's name; empty for an item or a whole document.
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] const Place& keyPlace() const { return keyPlace_; }
    [[nodiscard]] Diagnostics& diagnostics() const { return *diagnostics_; }

    /// Reports at the value, or at its object if it is absent.
    void error(const std::string& message) const;
    void warning(const std::string& message) const;
    /// Reports "expected `what`, but found ...".
    void expected(const std::string& what) const;
    /// This field, after reporting an error if it is absent.
    Field required() const; // NOLINT(modernize-use-nodiscard): also called for the report alone

    [[nodiscard]] std::optional<bool> boolean() const;
    [[nodiscard]] std::optional<std::string> string() const;
    [[nodiscard]] std::optional<int> integer(int min, int max) const;
    [[nodiscard]] std::optional<std::int64_t> integer64(std::int64_t min, std::int64_t max) const;
    [[nodiscard]] std::optional<std::uint64_t> unsigned64() const;
    [[nodiscard]] std::optional<Decimal> decimal(double min, double max) const;
    [[nodiscard]] std::optional<double> number(double min, double max) const;
    /// The limit counts frames as sixtieths of a second. Only 0 may lack a unit.
    [[nodiscard]] std::optional<Duration> duration(double maxMilliseconds = 86'400'000) const;
    [[nodiscard]] std::optional<Color> color() const;
    [[nodiscard]] std::optional<Grid> grid(int maxWidth, int maxHeight) const;
    /// The index of the name given, in any letter case. `kind` is what messages call such a name.
    [[nodiscard]] std::optional<std::size_t> choice(const std::vector<std::string>& names,
                                                    std::string_view kind = "value") const;

    template <typename T>
    [[nodiscard]] std::optional<T> keyword(std::span<const Keyword<T>> keywords) const {
        std::vector<std::string> names;
        for (const Keyword<T>& entry : keywords) names.emplace_back(entry.name);
        const auto index = choice(names);
        return index ? std::optional<T>(keywords[*index].value) : std::nullopt;
    }

    /// Each `read` sets `target` if the field is present and right, and otherwise leaves its
    /// default.
    void read(bool& target) const { target = boolean().value_or(target); }
    void read(std::string& target) const { target = string().value_or(target); }
    void read(Color& target) const { target = color().value_or(target); }
    void read(Duration& target) const { target = duration().value_or(target); }
    void read(std::uint64_t& target) const { target = unsigned64().value_or(target); }
    template <std::integral T>
    void read(T& target, std::int64_t min, std::int64_t max) const {
        if (const auto found = integer64(min, max)) target = static_cast<T>(*found);
    }
    template <std::floating_point T>
    void read(T& target, double min, double max) const {
        if (const auto found = number(min, max)) target = static_cast<T>(*found);
    }
    template <typename T>
    void read(T& target, std::initializer_list<Keyword<std::type_identity_t<T>>> keywords) const {
        target = keyword<T>({keywords.begin(), keywords.size()}).value_or(target);
    }

    /// An array's items, or none if it is absent or wrong. A null item is an error.
    [[nodiscard]] std::vector<Field> items(std::size_t min = 0, std::size_t max = SIZE_MAX) const;
    /// The members of an object whose keys the author chooses, null ones left out.
    [[nodiscard]] std::vector<Field> members(std::size_t max = SIZE_MAX) const;
    /// Calls `readKeys` if this is an object, then reports each key that it did not ask for.
    void object(const std::function<void(Object&)>& readKeys) const;

private:
    friend class Object;
    Field(const Value& value, Diagnostics& diagnostics, std::string key, Place keyPlace);

    /// Whether the value has this type; reports if it is present with another.
    [[nodiscard]] bool is(Type type, const std::string& what) const;
    [[nodiscard]] const Place& place() const;

    const Value* value_;
    Diagnostics* diagnostics_;
    std::string key_;
    Place keyPlace_;
};

/// An object with fixed keys, which remembers those that were asked for.
class Object {
public:
    [[nodiscard]] Field operator[](std::string_view key);
    /// The object itself, for reporting a problem that concerns several keys.
    [[nodiscard]] const Field& field() const { return field_; }
    /// Accepts a key without reading it.
    void allow(std::string_view key) { known_.emplace_back(key); }
    /// Accepts every key, for messages of a protocol that may grow.
    void allowOtherKeys() { open_ = true; }

private:
    friend class Field;
    explicit Object(Field field) : field_(std::move(field)) {}
    void reportUnknownKeys() const;

    Field field_;
    std::vector<std::string> known_;
    bool open_ = false;
};

/// Whether this program can read the document's `format`, which may be left out. Reports if not.
[[nodiscard]] bool checkFormat(const Value& document, Diagnostics& diagnostics, int newest = 1);

/// Reads a file's top object, which may also have `format` and `$schema`. A newer format is
/// reported, and nothing more is read.
void readDocument(const Value& document, Diagnostics& diagnostics,
                  const std::function<void(Object&)>& readKeys, int newestFormat = 1);

} // namespace kickwell::json
