#pragma once

#include "engine/ruleset.hpp"
#include "rules/options/key_lines.hpp"
#include "rules/options/option.hpp"
#include "json/reader.hpp"

#include <functional>
#include <memory>
#include <vector>

// An option is declared once, as a row that joins a key, a member, a kind and a sentence:
//
//     void describeGarbage(OptionList<GarbageRules>& option) {
//         option("cancel", &GarbageRules::cancel, Flag{}, "An attack first cancels garbage.");
//     }
//
// Its default is the member's. A kind (kinds.hpp, containers.hpp) has these functions:
//
//     syntax()                   the forms that a value may take
//     read(field, value, rules)  sets `value`, or reports why not; `rules` are those read so far
//     write(value)               a default, as a file would have it
//
// and where the usual will not do:
//
//     adapt(value, clock)              counts a default in the ticks of another clock
//     spell(value)                     its text in the record key
//     note(lines, path, value, usual)  its lines in the record key, if it has several
namespace kickwell::options {

template <typename Kind, typename T>
void adaptAs(const Kind& kind, T& value, const Clock& clock) {
    if constexpr (requires { kind.adapt(value, clock); }) kind.adapt(value, clock);
}

template <typename T, typename Kind>
[[nodiscard]] T defaultAs(const Kind& kind, const Clock& clock) {
    T value{};
    adaptAs(kind, value, clock);
    return value;
}

template <typename Kind, typename T>
[[nodiscard]] std::string spellAs(const Kind& kind, const T& value) {
    if constexpr (requires { kind.spell(value); })
        return kind.spell(value);
    else
        return spell(value);
}

template <typename Kind, typename T>
void noteAs(const Kind& kind, KeyLines& lines, const std::string& path, const T& value,
            const T& usual) {
    if constexpr (requires { kind.note(lines, path, value, usual); })
        kind.note(lines, path, value, usual);
    else
        lines.compare(path, spellAs(kind, value), spellAs(kind, usual));
}

/// A member of a member, for a key that a file writes one level further out.
template <typename Section, typename Part, typename T>
struct Inside {
    Part Section::* part;
    T Part::* member;

    T& operator()(Section& section) const { return section.*part.*member; }
    const T& operator()(const Section& section) const { return section.*part.*member; }
};

template <typename Section, typename Part, typename T>
[[nodiscard]] Inside<Section, Part, T> inside(Part Section::* part, T Part::* member) {
    return {part, member};
}

/// Visits the description of a struct once, and keeps its rows to read, key and list them.
template <typename Section>
class OptionList {
    struct Binding;

public:
    using Step = void (*)(json::Object& keys, Section& section);

    class Row {
    public:
        Row& required() {
            option_.required = true;
            option_.byDefault = {};
            return *this;
        }
        /// It makes no difference to records.
        Row& cosmetic() {
            option_.cosmetic = true;
            return keyedByHand();
        }
        /// The record key has a line of another shape for it.
        Row& keyedByHand() {
            return countsIf([](const Section&) { return false; });
        }
        /// It is part of the record key only where it has an effect.
        Row& countsIf(bool (*hasEffect)(const Section&)) {
            counts_ = hasEffect;
            return *this;
        }
        /// For a default that no value says.
        Row& byDefault(const std::string& words) {
            option_.byDefault = {};
            option_.defaultNote = words;
            return *this;
        }

    private:
        friend OptionList;
        Option option_;
        std::shared_ptr<const Binding> binding_;
        bool (*counts_)(const Section&) = nullptr;
        std::vector<Step> steps_;
    };

    explicit OptionList(void (*describe)(OptionList&)) { describe(*this); }

    /// Declares an option. Rows are read in order.
    template <typename Member, typename Kind>
    Row& operator()(const char* key, Member member, Kind kind, const char* help) {
        const Section defaults{};
        Row& row = byHand(key, kind.syntax(), help, kind.write(std::invoke(member, defaults)));
        // One deleter for all rows compiles much faster than `make_shared` for each.
        const Binding* binding = new Bound<Member, Kind>(member, std::move(kind));
        row.binding_.reset(binding);
        return row;
    }

    /// Declares a key that hand-written code reads, and puts in the record key.
    Row& byHand(const char* key, Syntax syntax, const char* help, json::Value byDefault = {}) {
        return byHand({key, help, {}, std::move(syntax), std::move(byDefault)});
    }
    Row& byHand(Option option) {
        option.topic = topic_;
        rows_.emplace_back().option_ = std::move(option);
        return rows_.back();
    }

    /// Runs hand-written code, such as a check between keys, after the rows so far are read.
    void then(Step step) { rows_.back().steps_.push_back(step); }
    /// Puts the rows that follow under a heading.
    void topic(const char* heading) { topic_ = heading; }

    [[nodiscard]] std::vector<Option> options() const {
        std::vector<Option> all;
        all.reserve(rows_.size());
        for (const Row& row : rows_) all.push_back(row.option_);
        return all;
    }

    void read(json::Object& keys, Section& section, const Ruleset& rules) const {
        for (const Row& row : rows_) {
            const json::Field field = keys[row.option_.key];
            if (row.binding_ && row.option_.required) field.required();
            if (row.binding_ && field) row.binding_->read(field, section, rules);
            for (const Step step : row.steps_) step(keys, section);
        }
    }

    void adapt(Section& defaults, const Clock& clock) const {
        for (const Row& row : rows_)
            if (row.binding_) row.binding_->adapt(defaults, clock);
    }

    void note(KeyLines& lines, const std::string& path, const Section& section,
              const Section& usual) const {
        for (const Row& row : rows_)
            if (row.binding_ && (row.counts_ == nullptr || row.counts_(section)))
                row.binding_->note(lines, KeyLines::pathOf(path, row.option_.key), section, usual);
    }

private:
    struct Binding {
        virtual ~Binding() = default;
        virtual void read(const json::Field& field, Section& section,
                          const Ruleset& rules) const = 0;
        virtual void adapt(Section& defaults, const Clock& clock) const = 0;
        virtual void note(KeyLines& lines, const std::string& path, const Section& section,
                          const Section& usual) const = 0;
    };

    template <typename Member, typename Kind>
    class Bound final : public Binding {
    public:
        Bound(Member member, Kind kind) : member_(member), kind_(std::move(kind)) {}

        void read(const json::Field& field, Section& section, const Ruleset& rules) const override {
            kind_.read(field, std::invoke(member_, section), rules);
        }
        void adapt(Section& defaults, const Clock& clock) const override {
            adaptAs(kind_, std::invoke(member_, defaults), clock);
        }
        void note(KeyLines& lines, const std::string& path, const Section& section,
                  const Section& usual) const override {
            noteAs(kind_, lines, path, std::invoke(member_, section), std::invoke(member_, usual));
        }

    private:
        Member member_;
        Kind kind_;
    };

    std::vector<Row> rows_;
    std::string topic_;
};

} // namespace kickwell::options
