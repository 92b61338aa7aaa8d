#include "rules/options/option.hpp"

#include <algorithm>
#include <iterator>

namespace kickwell::options {
namespace {

bool isPlain(const Form& form) {
    switch (form.type) {
    case Form::Type::Literal:
    case Form::Type::Speed: return !form.isAlias;
    case Form::Type::Integer:
    case Form::Type::Decimal:
    case Form::Type::Duration:
    case Form::Type::RealTime:
    case Form::Type::Multiple: return form.min < form.max;
    default: return false;
    }
}

void collectPlain(const std::vector<Option>& options, const PlainOption& parent,
                  std::vector<PlainOption>& found) {
    for (const Option& option : options) {
        PlainOption plain{parent.path, parent.path.empty() ? option.topic : parent.topic, &option};
        plain.path.push_back(option.key);
        std::ranges::copy_if(option.syntax, std::back_inserter(plain.choices), isPlain);
        // A lone `false` only turns off something that is not plain.
        const auto isOff = [](const Form& form) { return form.literal.isFalse(); };
        if (!std::ranges::all_of(plain.choices, isOff)) found.push_back(plain);
        collectPlain(option.keys(), plain, found);
    }
}

} // namespace

const std::vector<Option>& Option::keys() const {
    static const std::vector<Option> none;
    const auto object = std::ranges::find(syntax, Form::Type::Object, &Form::type);
    return object == syntax.end() ? none : object->keys;
}

std::vector<PlainOption> plainOptions(const std::vector<Option>& options) {
    std::vector<PlainOption> found;
    collectPlain(options, {}, found);
    return found;
}

const Option* findOption(const std::vector<Option>& options, std::string_view key) {
    const auto found = std::ranges::find(options, key, &Option::key);
    return found == options.end() ? nullptr : &*found;
}

Form literal(json::Value value) { return {.literal = std::move(value)}; }

Form alias(json::Value value) { return {.literal = std::move(value), .isAlias = true}; }

Form other(std::string schema, std::string wording) {
    return {.type = Form::Type::Other, .schema = std::move(schema), .wording = std::move(wording)};
}

Syntax operator+(Syntax syntax, Form form) {
    syntax.push_back(std::move(form));
    return syntax;
}

} // namespace kickwell::options
