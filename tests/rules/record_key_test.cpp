#include "loading.hpp"

#include "match/game_loader.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

namespace kickwell::test {
namespace {

using json::Value;

/// Sets each key that a schema has to its default, and each hand-written one to its example, and
/// sees what the record key does. So none can be forgotten in the key, nor a default be wrong.
class KeyWalk {
public:
    KeyWalk(const std::string& kind, Value document, std::function<std::string(const Value&)> keyOf)
        : schema_(json::parseFile("data/schema/" + kind + ".schema.json")),
          document_(std::move(document)), keyOf_(std::move(keyOf)) {
        visit(schema_, document_, "");
    }

    std::set<std::string> wrongDefaults;
    std::set<std::string> withoutEffect;

private:
    void visit(const Value& schema, Value& value, const std::string& path) {
        if (const std::string& target = schema["$ref"].text(); !target.empty())
            visit(schema_["definitions"][target.substr(target.rfind('/') + 1)], value, path);
        for (const Value& form : schema["anyOf"].items()) visit(form, value, path);
        if (schema["additionalProperties"].isObject() && !value.members().empty())
            visit(schema["additionalProperties"], value.members().front().value, path + "/*");
        if (!value.items().empty()) visit(schema["items"], value.items().back(), path + "/*");
        if (value.isArray()) return;
        for (const json::Member& key : schema["properties"].members()) {
            const Value before = value;
            tryKey(key, value, path + '/' + key.key);
            value = before;
        }
    }

    void tryKey(const json::Member& key, Value& object, const std::string& path) {
        const Value before = object[key.key];
        visit(key.value, object.set(key.key, before), path);
        if (key.value["default"].isNull() && key.value["examples"].isNull()) return;
        const std::string plain = keyOf_(document_);
        if (const Value* fallback = key.value.find("default");
            fallback != nullptr && before.isNull()) {
            object.set(key.key, *fallback);
            if (keyOf_(document_) != plain) wrongDefaults.insert(path);
        }
        for (const Value& example : key.value["examples"].items()) {
            object.set(key.key, example);
            if (keyOf_(document_) == plain) withoutEffect.insert(path);
        }
    }

    Value schema_;
    Value document_;
    std::function<std::string(const Value&)> keyOf_;
};

TEST_CASE("no default changes a record key, and each key of a piece or kick but the colour does") {
    for (const char* tick : {"1ms", "2ms"}) {
        Value document = json::parseFile("tests/rules/one_of_each.json");
        document.set("clock", Value::object({{"tick", tick}}));
        const KeyWalk walk("ruleset", document, [](const Value& changed) {
            return rulesetFromResolved(changed).recordKey;
        });
        CHECK(json::toCompact(Value::arrayOf(walk.wrongDefaults)) == "[]");
        CHECK(json::toCompact(Value::arrayOf(walk.withoutEffect)) == R"(["/pieces/*/color"])");
    }
}

TEST_CASE("no default changes the record key of a mode") {
    const KeyWalk walk("mode", json::parse(R"({"garbage": {"total": 9}})", "m"),
                       [](const Value& document) { return modeFromResolved(document).recordKey; });
    CHECK(json::toCompact(Value::arrayOf(walk.wrongDefaults)) == "[]");
}

TEST_CASE("spelling and the order of keys leave the record key alone") {
    const LoadedRuleset plain = variant("");
    CHECK(
        variant(R"("lock": {"delay": {"3": "30 F", "9": "0.5s"}, "reset": "MOVE"}, "previews": 5.0,
        "rotations": ["ccw", "cw"], "scoring": {"clear": {"0": 0, "5": 800}},
        "pieces": {"O": {"states": [["##", "##"], ["11", "11"], ["oo", "oo"], ["XX", "XX"]]}})")
            .recordKey == plain.recordKey);
    Value reversed = plain.resolved;
    std::ranges::reverse(reversed.members());
    for (json::Member& section : reversed.members()) std::ranges::reverse(section.value.members());
    CHECK(rulesetFromResolved(reversed).recordKey == plain.recordKey);
}

TEST_CASE("of all names, only a piece's is part of the record key") {
    const auto keyOf = [](const std::string& piece, const std::string& table) {
        return loadText(
                   fmt::format(
                       R"({{"name": "{1}", "pieces": {{"{0}": {{"shape": ["X"], "kicks": "{1}"}}}},
            "kicks": {{"{1}": {{"*": [[1, 0]]}}}}, "grades": [{{"name": "{1}"}}]}})",
                       piece, table))
            .recordKey;
    };
    CHECK(keyOf("A", "a") == keyOf("A", "b"));
    CHECK(keyOf("A", "a") != keyOf("B", "a"));
}

TEST_CASE("record keys stay as players' files have them") {
    const GameLoader loader(std::nullopt);
    CHECK(loader.ruleset("guideline").recordKey == "ebfb02e6ea273503");
    CHECK(loader.ruleset("arcade").recordKey == "22a3a0f546e602d7");
    CHECK(loader.ruleset("classic").recordKey == "101ff0cd5617b3eb");
    CHECK(loader.mode("sprint").recordKey == "5b01dcaafc333a12");
}

} // namespace
} // namespace kickwell::test
