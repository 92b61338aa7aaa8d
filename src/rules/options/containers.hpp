#pragma once

#include "engine/step_table.hpp"
#include "rules/fields.hpp"
#include "rules/options/option_list.hpp"

#include <optional>
#include <type_traits>

// The kinds that hold other kinds. option_list.hpp says what a kind does.
namespace kickwell::options {

/// What `kind` makes of the field; nothing if it is wrong.
template <typename T, typename Kind>
[[nodiscard]] std::optional<T> readAs(const Kind& kind, const json::Field& field,
                                      const Ruleset& rules) {
    if (!field) return std::nullopt;
    const std::size_t errorsBefore = field.diagnostics().errorCount();
    T value = defaultAs<T>(kind, rules.clock);
    kind.read(field, value, rules);
    if (field.diagnostics().errorCount() != errorsBefore) return std::nullopt;
    return value;
}

/// For a `std::optional`, which is empty unless the file gives a value.
template <typename Kind>
class Optional {
public:
    explicit Optional(Kind kind) : kind_(std::move(kind)) {}

    [[nodiscard]] Syntax syntax() const { return kind_.syntax(); }
    template <typename T>
    void read(const json::Field& field, std::optional<T>& value, const Ruleset& rules) const {
        value = readAs<T>(kind_, field, rules);
    }
    template <typename T>
    [[nodiscard]] json::Value write(const std::optional<T>& value) const {
        return value ? kind_.write(*value) : json::Value();
    }
    template <typename T>
    void adapt(std::optional<T>& value, const Clock& clock) const {
        if (value) adaptAs(kind_, *value, clock);
    }
    template <typename T>
    [[nodiscard]] std::string spell(const std::optional<T>& value) const {
        if (value) return spellAs(kind_, *value);
        return requires { value->steps; } ? "[]" : "off";
    }

private:
    Kind kind_;
};

/// For a `std::optional`, which `false` empties.
template <typename Kind>
class OrOff : public Optional<Kind> {
public:
    explicit OrOff(Kind kind) : Optional<Kind>(std::move(kind)) {}

    [[nodiscard]] Syntax syntax() const { return Optional<Kind>::syntax() + literal(false); }
    template <typename T>
    void read(const json::Field& field, std::optional<T>& value, const Ruleset& rules) const {
        value.reset();
        if (!field.value().isFalse()) Optional<Kind>::read(field, value, rules);
    }
    template <typename T>
    [[nodiscard]] json::Value write(const std::optional<T>& value) const {
        return value ? Optional<Kind>::write(value) : json::Value(false);
    }
};

/// `false` stands for 0, or for a table without entries.
template <typename Kind>
class OrNone : public Kind {
public:
    explicit OrNone(Kind kind) : Kind(std::move(kind)) {}

    [[nodiscard]] Syntax syntax() const {
        const Syntax forms = Kind::syntax();
        return forms + (forms.back().isTable() ? literal(false) : alias(false));
    }
    template <typename T>
    void read(const json::Field& field, T& value, const Ruleset& rules) const {
        if (field.value().isFalse())
            value = {};
        else
            Kind::read(field, value, rules);
    }
    template <typename T>
    [[nodiscard]] json::Value write(const T& value) const {
        if constexpr (requires { value.steps; })
            if (value.steps.empty()) return false;
        return Kind::write(value);
    }
};

/// For a `StepTable`: an object keyed by numbers, or one value that holds from the key `from` on.
template <typename Kind>
class Table {
public:
    Table(Form::Type type, Kind kind, int from)
        : type_(type), kind_(std::move(kind)), from_(from) {}

    [[nodiscard]] Syntax syntax() const {
        return kind_.syntax() + Form{.type = type_, .items = kind_.syntax()};
    }
    template <typename T>
    void read(const json::Field& field, StepTable<T>& table, const Ruleset& rules) const {
        table.steps.clear();
        for (const auto& [key, entry] : stepEntries(field, from_))
            if (const auto value = readAs<T>(kind_, entry, rules))
                table.steps.push_back({key, *value});
    }
    template <typename T>
    [[nodiscard]] json::Value write(const StepTable<T>& table) const {
        if (table.steps.empty() || (table.steps.size() == 1 && table.steps.front().from == from_))
            return kind_.write(table.nearest(from_));
        json::Value entries;
        for (const auto& step : table.steps)
            entries.set(std::to_string(step.from), kind_.write(step.value));
        return entries;
    }
    template <typename T>
    void adapt(StepTable<T>& table, const Clock& clock) const {
        for (auto& step : table.steps) adaptAs(kind_, step.value, clock);
    }
    template <typename T>
    [[nodiscard]] std::string spell(const StepTable<T>& table) const {
        return spellChanges(table, type_ == Form::Type::ByLevel ? table.nearest(-1) : T{});
    }

private:
    Form::Type type_;
    Kind kind_;
    int from_;
};

/// A setting, which the engine looks up with `StepTable::nearest`.
template <typename Kind>
[[nodiscard]] Table<Kind> byLevel(Kind kind) {
    return {Form::Type::ByLevel, std::move(kind), 0};
}

/// A reward, which the engine looks up with `StepTable::earned`.
template <typename Kind>
[[nodiscard]] Table<Kind> byCount(Kind kind, int from) {
    return {Form::Type::ByCount, std::move(kind), from};
}

/// For a `std::vector`. `false` is an empty one.
template <typename Kind>
class List {
public:
    List(Kind kind, int longest) : kind_(std::move(kind)), longest_(longest) {}

    [[nodiscard]] Syntax syntax() const {
        return {{.type = Form::Type::List, .max = longest_, .items = kind_.syntax()}, alias(false)};
    }
    template <typename T>
    void read(const json::Field& field, std::vector<T>& list, const Ruleset& rules) const {
        list.clear();
        for (const json::Field& item : itemsOrOff(field, longest_))
            if (auto value = readAs<T>(kind_, item, rules)) list.push_back(std::move(*value));
    }
    template <typename T>
    [[nodiscard]] json::Value write(const std::vector<T>& list) const {
        json::Value items = json::Value::array();
        for (const T& value : list) items.push(kind_.write(value));
        return items;
    }
    template <typename T>
    void note(KeyLines& lines, const std::string& path, const std::vector<T>& list,
              const std::vector<T>& usual) const {
        if constexpr (std::is_class_v<T>) {
            for (std::size_t index = 0; index < list.size(); ++index)
                noteAs(kind_, lines, KeyLines::pathOf(path, spell(index)), list[index],
                       defaultAs<T>(kind_, lines.clock()));
        } else {
            lines.compare(path, spell(list), spell(usual));
        }
    }

private:
    Kind kind_;
    int longest_;
};

/// For a struct: an object with the keys that `describe` declares.
template <typename T>
class Section {
public:
    explicit Section(void (*describe)(OptionList<T>&)) : keys_(describe) {}

    /// Lets `false` stand for `value`.
    [[nodiscard]] Section orOff(T value) && {
        off_ = std::move(value);
        return std::move(*this);
    }
    /// What to ask for when a file has a word here.
    [[nodiscard]] Section expecting(const char* what) && {
        expected_ = what;
        return std::move(*this);
    }

    [[nodiscard]] Syntax syntax() const {
        const Syntax object{{.type = Form::Type::Object, .keys = keys_.options()}};
        return off_ ? object + literal(false) : object;
    }
    void read(const json::Field& field, T& value, const Ruleset& rules) const {
        if (off_ && field.value().isFalse())
            value = *off_;
        else if (expected_ != nullptr && field.value().isString())
            field.expected(expected_);
        else
            field.object([&](json::Object& keys) { keys_.read(keys, value, rules); });
    }
    [[nodiscard]] static json::Value write(const T& /*value*/) { return {}; }
    void adapt(T& value, const Clock& clock) const { keys_.adapt(value, clock); }
    void note(KeyLines& lines, const std::string& path, const T& value, const T& usual) const {
        keys_.note(lines, path, value, usual);
    }

private:
    OptionList<T> keys_;
    std::optional<T> off_;
    const char* expected_ = nullptr;
};

/// For an optional struct: `false` turns it off, `true` on with its defaults, and an object on with
/// its keys.
template <typename T>
class Feature {
public:
    explicit Feature(void (*describe)(OptionList<T>&)) : section_(describe) {}

    [[nodiscard]] Syntax syntax() const {
        return {literal(true), literal(false), section_.syntax().front()};
    }
    void read(const json::Field& field, std::optional<T>& value, const Ruleset& rules) const {
        value = defaultAs<T>(section_, rules.clock);
        if (field.value().isFalse())
            value.reset();
        else if (field.value().isObject())
            section_.read(field, *value, rules);
        else if (!field.value().isTrue())
            field.expected("true, false or an object, { ... }");
    }
    [[nodiscard]] static json::Value write(const std::optional<T>& value) {
        return value.has_value();
    }
    void adapt(std::optional<T>& value, const Clock& clock) const {
        if (value) section_.adapt(*value, clock);
    }
    void note(KeyLines& lines, const std::string& path, const std::optional<T>& value,
              const std::optional<T>& usual) const {
        if (value.has_value() != usual.has_value()) lines.add(path, spell(value.has_value()));
        if (value) section_.note(lines, path, *value, defaultAs<T>(section_, lines.clock()));
    }

private:
    Section<T> section_;
};

} // namespace kickwell::options
