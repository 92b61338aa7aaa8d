#include "reference.hpp"

#include "engine/limits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace kickwell::options {
namespace {

using json::Value;

Value schemaOf(const Syntax& syntax, bool orNull);

Value referenceTo(const std::string& target) { return Value::object({{"$ref", target}}); }

/// Matches a keyword in any letter case, and with a dash, a space or nothing for `_`.
std::string patternOf(const std::string& keyword) {
    std::string pattern;
    for (const unsigned char letter : keyword) {
        if (std::isalpha(letter) != 0)
            pattern += fmt::format("[{:c}{:c}]", std::toupper(letter), std::tolower(letter));
        else
            pattern += letter == '_' ? "[-_ ]?" : std::string(1, static_cast<char>(letter));
    }
    return pattern;
}

Value schemaOfObject(const std::vector<Option>& keys) {
    Value schema = Value::object({{"type", "object"}, {"additionalProperties", false}});
    Value required;
    Value properties;
    for (const Option& option : keys) {
        std::string help = option.help;
        std::erase(help, '`');
        Value property = Value::object({{"description", help}});
        if (!option.byDefault.isNull()) property.set("default", option.byDefault);
        json::mergePatch(property, schemaOf(option.syntax, !option.required));
        properties.set(option.key, property);
        if (option.required) required.push(option.key);
    }
    if (!required.isNull()) schema.set("required", required);
    schema.set("properties", properties);
    return schema;
}

Value schemaOfReplace() {
    return Value::object({{"description", "With true, the inherited entries are dropped."},
                          {"type", Value::array({"boolean", "null"})}});
}

Value schemaOfTable(const Form& table) {
    const std::size_t digits = std::to_string(limits::maxLevel).size();
    return Value::object(
        {{"type", "object"},
         {"additionalProperties", false},
         {"patternProperties", Value::object({{fmt::format("^(0|[1-9][0-9]{{0,{}}})$", digits - 1),
                                               schemaOf(table.items, true)},
                                              {"^replace$", schemaOfReplace()}})}});
}

Value schemaOfForm(const Form& form) {
    using Type = Form::Type;
    switch (form.type) {
    case Type::Literal: break;
    case Type::Integer:
    case Type::Decimal:
        return Value::object({{"type", form.type == Type::Integer ? "integer" : "number"},
                              {"minimum", form.min},
                              {"maximum", form.max}});
    case Type::Duration: return referenceTo("#/definitions/duration");
    case Type::RealTime: return referenceTo("#/definitions/time");
    case Type::Speed: return referenceTo("#/definitions/speed");
    case Type::Multiple: return referenceTo("#/definitions/multiple");
    case Type::Color: return referenceTo("#/definitions/color");
    case Type::Text:
    case Type::PieceName:
        return form.max == 0 ? Value::object({{"type", "string"}})
                             : Value::object({{"type", "string"}, {"maxLength", form.max}});
    case Type::List:
    case Type::Set:
        return Value::object({{"type", "array"},
                              {"maxItems", form.max},
                              {"uniqueItems", form.type == Type::Set},
                              {"items", schemaOf(form.items, false)}});
    case Type::ByLevel:
    case Type::ByCount: return schemaOfTable(form);
    case Type::Object: {
        Value schema = schemaOfObject(form.keys);
        schema.set("patternProperties", Value::object({{"^replace$", schemaOfReplace()}}));
        if (!form.items.empty()) schema.set("additionalProperties", schemaOf(form.items, false));
        return schema;
    }
    case Type::Other: return referenceTo(form.schema);
    }
    return {};
}

Value schemaOf(const Syntax& syntax, bool orNull) {
    Value forms;
    Value literals;
    std::vector<std::string> patterns;
    for (const Form& form : syntax) {
        if (form.type == Form::Type::Literal)
            literals.push(form.literal);
        else
            forms.push(schemaOfForm(form));
        if (form.literal.isString()) patterns.push_back(patternOf(form.literal.text()));
    }
    // Editors complete from the list, and the pattern lets other spellings pass.
    if (!literals.isNull()) forms.push(Value::object({{"enum", literals}}));
    if (!patterns.empty())
        forms.push(Value::object(
            {{"type", "string"}, {"pattern", fmt::format("^({})$", fmt::join(patterns, "|"))}}));
    if (Value* type = forms.items().front().find("type");
        forms.items().size() == 1 && type != nullptr) {
        if (orNull) *type = Value::array({*type, "null"});
    } else if (orNull) {
        forms.push(Value::object({{"type", "null"}}));
    }
    return forms.items().size() == 1 ? forms.items().front() : Value::object({{"anyOf", forms}});
}

void collectDefinitions(const Value& schema, const Value& all, Value& used) {
    constexpr std::string_view prefix = "#/definitions/";
    if (const std::string& target = schema["$ref"].text(); target.starts_with(prefix)) {
        const std::string name = target.substr(prefix.size());
        if (used.find(name) == nullptr) {
            used.set(name, all[name]);
            collectDefinitions(all[name], all, used);
        }
    }
    for (const Value& item : schema.items()) collectDefinitions(item, all, used);
    for (const json::Member& member : schema.members()) collectDefinitions(member.value, all, used);
}

} // namespace

Value schemaOfFile(const std::string& title, const std::string& description,
                   const std::vector<Option>& keys, const Value& definitions) {
    Value schema = Value::object(
        {{"$schema", "http://json-schema.org/draft-07/schema#"},
         {"$comment", "Generated by the build target \"reference\". Do not edit."},
         {"title", title},
         {"description", fmt::format("{description} A null restores a default. \"kickwell check\" "
                                     "also finds what a schema cannot.",
                                     fmt::arg("description", description))},
         {"allowComments", true},
         {"allowTrailingCommas", true}});
    json::mergePatch(schema, schemaOfObject(keys));
    Value used = Value::object();
    collectDefinitions(schema, definitions, used);
    schema.set("definitions", used);
    return schema;
}

} // namespace kickwell::options
