#include "random_options.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::test {
namespace {

using json::Value;
using options::Form;

/// Mostly within `near` of 0 or of the least; sometimes anywhere, or at an end.
std::int64_t drawNumber(std::int64_t min, std::int64_t max, int near, Random& random) {
    switch (random.below(12)) {
    case 0: return min;
    case 1: return max;
    case 2:
        return min +
               static_cast<std::int64_t>(random.next() % static_cast<std::uint64_t>(max - min + 1));
    default: break;
    }
    const std::int64_t least = std::max<std::int64_t>(min, -near);
    return least + random.below(static_cast<int>(std::min<std::int64_t>(max - least, near)) + 1);
}

Value drawTime(const Form& form, Random& random) {
    constexpr int millisecondsInAFrame = 17;
    const std::int64_t milliseconds = drawNumber(form.min, form.max, 500, random);
    if (form.type == Form::Type::Duration && milliseconds >= millisecondsInAFrame &&
        random.below(3) == 0)
        return fmt::format("{}f", milliseconds / millisecondsInAFrame);
    return fmt::format("{}ms", milliseconds);
}

Value drawSpeed(Random& random) {
    if (random.below(8) == 0) return "instant";
    if (random.below(2) == 0) return fmt::format("{}ms", 1 + random.below(1000));
    const int rows = 1 + random.below(20);
    return fmt::format("{}/{}G", rows, 1 + random.below(256));
}

Value drawList(const Form& form, const std::vector<std::string>& pieceNames, Random& random) {
    Value list = Value::array();
    for (std::int64_t left = std::min<std::int64_t>(form.max, random.below(4)); left > 0; --left) {
        const Value item = drawValue(form.items, pieceNames, random);
        const bool isRepeat =
            form.type == Form::Type::Set && std::ranges::count(list.items(), item) > 0;
        if (!item.isNull() && !isRepeat) list.push(item);
    }
    return list;
}

Value drawTable(const Form& form, const std::vector<std::string>& pieceNames, Random& random) {
    Value table;
    for (int left = 1 + random.below(3); left > 0; --left) {
        const std::string key = std::to_string(random.below(6));
        table.set(key, drawValue(form.items, pieceNames, random));
    }
    return table;
}

Value drawForm(const Form& form, const std::vector<std::string>& pieceNames, Random& random) {
    using Type = Form::Type;
    switch (form.type) {
    case Type::Literal: return form.literal;
    case Type::Integer: return drawNumber(form.min, form.max, 12, random);
    case Type::Decimal:
        return static_cast<double>(drawNumber(form.min * 4, form.max * 4, 250, random)) / 4;
    case Type::Duration:
    case Type::RealTime: return drawTime(form, random);
    case Type::Speed: return drawSpeed(random);
    case Type::Multiple: return fmt::format("{}x", drawNumber(form.min, form.max, 40, random));
    case Type::Color: return fmt::format("#{:06x}", random.below(1 << 24));
    // Text without a limit names a file.
    case Type::Text: return form.max == 0 ? Value() : Value(std::to_string(random.below(10)));
    case Type::PieceName: return pieceNames.at(random.below(static_cast<int>(pieceNames.size())));
    case Type::List:
    case Type::Set: return drawList(form, pieceNames, random);
    case Type::ByLevel:
    case Type::ByCount: return drawTable(form, pieceNames, random);
    case Type::Object: return drawKeys(form.keys, pieceNames, random);
    case Type::Other: break;
    }
    return {};
}

} // namespace

Value drawValue(const options::Syntax& syntax, const std::vector<std::string>& pieceNames,
                Random& random) {
    std::vector<const Form*> odds;
    for (const Form& form : syntax)
        if (!form.isAlias) odds.insert(odds.end(), form.literal.isBoolean() ? 1 : 3, &form);
    return drawForm(*odds.at(random.below(static_cast<int>(odds.size()))), pieceNames, random);
}

Value drawKeys(const std::vector<options::Option>& keys, const std::vector<std::string>& pieceNames,
               Random& random) {
    Value object = Value::object();
    for (const options::Option& option : keys) {
        if (!option.required && option.keys().empty() && random.below(2) == 0) continue;
        if (Value value = drawValue(option.syntax, pieceNames, random); !value.isNull())
            object.set(option.key, std::move(value));
    }
    return object;
}

} // namespace kickwell::test
