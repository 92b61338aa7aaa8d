#include "loading.hpp"

#include "match/mode_options.hpp"
#include "options/random_options.hpp"
#include "rules/options/ruleset_options.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace kickwell::test {
namespace {

using json::Value;
using options::Form;
using options::Option;
using options::PlainOption;

using KeyOf = std::optional<std::string> (*)(const Value& document);

template <auto read>
std::optional<std::string> recordKeyIfSound(const Value& document) {
    json::Diagnostics diagnostics;
    const auto values = read(document, diagnostics);
    return diagnostics.hasErrors() ? std::nullopt : std::optional(recordKeyOf(values));
}

/// Finds the options for which no random value changes the record key of any of `bases`.
class EffectWalk {
public:
    EffectWalk(const std::vector<Option>& options, const std::vector<Value>& bases, KeyOf keyOf)
        : keyOf_(keyOf) {
        for (const Value& base : bases) {
            document_ = base;
            visit(options, document_, "");
        }
    }

    [[nodiscard]] std::string withoutEffect() const {
        std::vector<std::string> paths;
        std::ranges::set_difference(tried_, effective_, std::back_inserter(paths));
        return fmt::format("{}", fmt::join(paths, " "));
    }

private:
    void visit(const std::vector<Option>& options, Value& object, const std::string& parent) {
        for (const Option& option : options) {
            const std::string path = fmt::format("{}/{}", parent, option.key);
            const Value before = object;
            Value& value = object.set(option.key, object[option.key]);
            if (!option.keys().empty()) {
                if (value.isNull()) value = Value::object();
                visit(option.keys(), value, path);
            } else if (!value.items().empty() && !option.syntax.front().items.empty()) {
                visit(option.syntax.front().items.front().keys, value.items().front(), path);
            } else if (!effective_.contains(path)) {
                tryValues(option, value, path);
            }
            object = before;
        }
    }

    void tryValues(const Option& option, Value& value, const std::string& path) {
        const auto plain = keyOf_(document_);
        REQUIRE(plain.has_value());
        for (int draw = 0; draw < 100; ++draw) {
            value = drawValue(option.syntax, {"A", "B"}, random_);
            if (value.isNull()) continue;
            tried_.insert(path);
            if (keyOf_(document_).value_or(*plain) == plain) continue;
            CHECK_MESSAGE(!option.cosmetic, path);
            effective_.insert(path);
            return;
        }
    }

    KeyOf keyOf_;
    Value document_;
    Random random_;
    std::set<std::string> tried_;
    std::set<std::string> effective_;
};

const PlainOption& plainOptionAt(const std::vector<PlainOption>& all,
                                 const std::vector<std::string>& path) {
    return all.at(std::ranges::find(all, path, &PlainOption::path) - all.begin());
}

TEST_CASE("every option of a ruleset but the cosmetic ones can change its record key") {
    std::vector<Value> bases;
    // The keys of a randomizer count only under their own type.
    for (const char* type : {"bag", "history", "shift_register", "sequence", "weighted"}) {
        bases.push_back(json::parseFile("tests/rules/one_of_each.json"));
        bases.back().set("randomizer", Value::object({{"type", type}}));
    }
    bases.push_back(json::parseFile("tests/rules/one_of_each.json"));
    bases.back().set("scale", 2);
    CHECK(EffectWalk(rulesetOptions(), bases, recordKeyIfSound<readRuleset>).withoutEffect() ==
          "/description /format /grades/name /group /hud /music /name /palette /theme");
}

TEST_CASE("every option of a mode but the cosmetic ones can change its record key") {
    const Value base = json::parse(R"({"garbage": {"total": 9}, "goal": {}})", "m");
    const Value grids = json::parse(R"({"target": ["X."], "marked": ["X."], "goal": {}})", "m");
    // Grids are written by hand, so only their `false` is drawn.
    CHECK(EffectWalk(modeOptions(), {base, grids}, recordKeyIfSound<readMode>).withoutEffect() ==
          "/board /color /description /format /group /hud /medals /music /name /order /theme");
}

TEST_CASE("a screen can list every plain option, with its help, default and choices") {
    const std::vector<PlainOption> all = options::plainOptions(rulesetOptions());
    const PlainOption& cap = plainOptionAt(all, {"garbage", "max_per_lock"});
    CHECK(cap.topic == "Versus");
    CHECK(cap.option->help == "The most rows that rise after one lock.");
    CHECK(cap.option->byDefault.isFalse());
    REQUIRE(cap.choices.size() == 2);
    CHECK(cap.choices[0].type == Form::Type::Integer);
    CHECK(cap.choices[0].max == 100);
    CHECK(cap.choices[1].literal.isFalse());

    CHECK(plainOptionAt(all, {"gravity"}).option->byDefault == Value("1s"));
    CHECK(plainOptionAt(all, {"handling", "das"}).option->defaultNote == "the player's");
    CHECK(plainOptionAt(all, {"spawn", "state"}).choices.size() == 5);
    for (const char* key : {"pieces", "kicks", "palette", "format", "name", "lock"})
        CHECK(std::ranges::count(all, std::vector<std::string>{key}, &PlainOption::path) == 0);
    CHECK(plainOptionAt(options::plainOptions(modeOptions()), {"goal", "lines"}).choices[0].min ==
          1);
}

} // namespace
} // namespace kickwell::test
