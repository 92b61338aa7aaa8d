#include "app/input/control_json.hpp"

#include "app/input/control_files.hpp"
#include "base/text.hpp"
#include "json/edit.hpp"

#include <algorithm>
#include <charconv>

namespace kickwell::app {
namespace {

constexpr std::size_t maxBindingsInList = 16;
constexpr int controlsFormat = 2;

/// The bindings that may be named in one place, and what messages call them.
class BindingChoices {
public:
    BindingChoices(std::string_view kind, bool (*admits)(const Binding&)) : kind_(kind) {
        std::ranges::copy_if(allBindings(), std::back_inserter(bindings_), admits);
        std::ranges::transform(bindings_, std::back_inserter(names_), bindingName);
    }

    [[nodiscard]] std::optional<Binding> read(const json::Field& field) const {
        // What the game prints for a key, such as "Esc" or ";", names it too.
        const auto printed = std::ranges::find_if(bindings_, [&field](const Binding& binding) {
            return isKey(binding) &&
                   lowerCase(usKeyLabel(std::get<Key>(binding))) == lowerCase(field.value().text());
        });
        if (printed != bindings_.end()) return *printed;
        const auto index = field.choice(names_, kind_);
        if (!index) return std::nullopt;
        return bindings_[*index];
    }

private:
    std::string_view kind_;
    std::vector<Binding> bindings_;
    std::vector<std::string> names_;
};

/// A list's items; a single value serves as a list of one.
std::vector<json::Field> oneOrMore(const json::Field& field, std::size_t max) {
    if (field && !field.value().isArray()) return {field};
    return field.items(0, max);
}

/// Nothing if the list is absent, or none of it can be read: a slip must not unbind a command.
std::optional<std::vector<Binding>> readBindingList(const json::Field& list,
                                                    const BindingChoices& choices) {
    std::vector<Binding> bindings;
    for (const json::Field& item : oneOrMore(list, maxBindingsInList))
        if (const auto binding = choices.read(item)) bindings.push_back(*binding);
    if (bindings.empty() && list.value() != json::Value::array()) return std::nullopt;
    return bindings;
}

void readBindings(const json::Field& section, const BindingChoices& choices,
                  void (Controls::*clear)(Command), Controls& controls) {
    std::vector<std::pair<Command, Binding>> given;
    section.object([&](json::Object& commands) {
        for (const Command command : allCommands) {
            const auto bindings = readBindingList(commands[commandName(command)], choices);
            if (!bindings) continue;
            (controls.*clear)(command);
            for (const Binding& binding : *bindings) given.emplace_back(command, binding);
        }
    });
    // An input that is given a job gives up the one that it inherited.
    for (const auto& [command, binding] : given)
        for (const Command other : allCommands)
            if (canClash(command, other)) controls.unbind(other, binding);
    for (const auto& [command, binding] : given) controls.bind(command, binding);
}

json::Value bindingsJson(const Controls& controls, bool keys) {
    json::Value section = json::Value::object();
    for (const Command command : allCommands) {
        json::Value& list = section.set(commandName(command), json::Value::array());
        for (const Binding& binding : controls.bindings(command))
            if (isKey(binding) == keys) list.push(bindingName(binding));
    }
    return section;
}

std::optional<int> fourHexDigits(std::string_view text) {
    std::uint16_t value = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), value, 16);
    if (text.size() != 4 || read.ptr != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<UsbId> readUsbId(const json::Field& field) {
    const auto text = field.string();
    if (!text) return std::nullopt;
    const std::size_t colon = text->find(':');
    const bool hasProduct = colon != std::string::npos;
    const auto vendor = fourHexDigits(text->substr(0, colon));
    const auto product = hasProduct ? fourHexDigits(text->substr(colon + 1)) : std::nullopt;
    if (vendor && product.has_value() == hasProduct) return UsbId{*vendor, product};
    field.expected(R"(a USB id such as "045e:028e", or a vendor's alone such as "045e")");
    return std::nullopt;
}

void readPadMatch(json::Object& match, PadLayout& layout) {
    const std::vector<std::string> systems{"linux", "windows", "macos"};
    if (const auto system = match["system"].choice(systems, "system"))
        layout.system = systems[*system];
    if (const auto guid = match["guid"].string()) layout.guid = lowerCase(*guid);
    for (const json::Field& item : oneOrMore(match["ids"], SIZE_MAX))
        if (const auto id = readUsbId(item)) layout.ids.push_back(*id);
    for (const json::Field& item : oneOrMore(match["names"], SIZE_MAX))
        if (const auto name = item.string()) layout.names.push_back(*name);
}

/// Calls `readOne` with each control's index and its field in `section`.
void forEachControl(const json::Field& section,
                    const std::function<void(std::size_t, const json::Field&)>& readOne) {
    section.object([&readOne](json::Object& controls) {
        for (std::size_t index = 0; index < padControlCount; ++index)
            readOne(index, controls[bindingName(static_cast<PadControl>(index))]);
    });
}

void readPadRest(json::Object& rest, PadLayout& layout) {
    for (std::size_t axis = 0; axis < padAxisCount; ++axis)
        if (const auto value = rest[axisName(static_cast<PadAxis>(axis))].number(-1, 1))
            layout.rest.at(axis) = static_cast<float>(*value);
}

Controls readControlKeys(json::Object& object, Controls base) {
    static const BindingChoices keys("key", isKey);
    static const BindingChoices pad("pad control",
                                    [](const Binding& binding) { return !isKey(binding); });
    readBindings(object["keys"], keys, &Controls::unbindKeys, base);
    readBindings(object["pad"], pad, &Controls::unbindPad, base);
    object["dead_zone_percent"].read(base.deadZone, Controls::minDeadZone, Controls::maxDeadZone);
    object["diagonal_filter"].read(base.diagonalFilter);
    return base;
}

} // namespace

Controls readControls(const json::Value& value, const Controls& base,
                      json::Diagnostics& diagnostics) {
    Controls controls = base;
    json::Field(value, diagnostics).object([&](json::Object& object) {
        controls = readControlKeys(object, base);
        // Release 1.0 wrote no format, and every command.
        controls.awaitsMigration = !object["format"].integer(controlsFormat, controlsFormat) &&
                                   value["pad"].members().size() == commandCount &&
                                   bindingsJson(controls, false) != bindingsJson(base, false);
    });
    return controls;
}

json::Value toJson(const Controls& controls) {
    json::Value value = json::Value::object({{"keys", bindingsJson(controls, true)},
                                             {"pad", bindingsJson(controls, false)},
                                             {"dead_zone_percent", controls.deadZone},
                                             {"diagonal_filter", controls.diagonalFilter}});
    if (!controls.awaitsMigration) value.set("format", controlsFormat);
    return value;
}

json::Value savedControls(const json::Value& written, const Controls& controls,
                          const Controls& base) {
    json::Diagnostics problems;
    const Controls before = readControls(written, base, problems);
    if (controls == base && problems.empty()) return {};
    json::Value value = written;
    if (before != controls) {
        if (!value.isObject()) value = json::Value::object();
        // A command that stayed unwritten would take back an inherited input that is now free.
        json::writeChangedMembers(value, toJson(before), toJson(controls), json::Gaps::Fill);
    }
    if (value.isObject() && !controls.awaitsMigration) value.set("format", controlsFormat);
    return value;
}

void readPreset(const json::Value& document, ControlPreset& preset,
                json::Diagnostics& diagnostics) {
    json::readDocument(document, diagnostics, [&preset](json::Object& root) {
        if (const std::string name = root["name"].string().value_or(""); !trimmed(name).empty())
            preset.name = printable(trimmed(name));
        root["keyboard_seat"].read(preset.keyboardSeat, 1, 2);
        preset.controls = readControlKeys(root, preset.controls);
    });
}

json::Value toJson(const PadLayout& layout) {
    json::Value controls = json::Value::object();
    json::Value labels = json::Value::object();
    for (std::size_t index = 0; index < padControlCount; ++index) {
        const std::optional<PadInput>& input = layout.inputs.at(index);
        if (!input) continue;
        const std::string name = bindingName(static_cast<PadControl>(index));
        controls.set(name, bindingName(*input));
        if (!layout.labels.at(index).empty()) labels.set(name, layout.labels.at(index));
    }
    return json::Value::object({{"format", 1},
                                {"name", layout.name},
                                {"match", json::Value::object({{"guid", layout.guid}})},
                                {"controls", controls},
                                {"labels", labels}});
}

PadLayout readPadLayout(const json::Value& document, json::Diagnostics& diagnostics) {
    static const BindingChoices inputs("button or axis", [](const Binding& binding) {
        return std::holds_alternative<PadInput>(binding);
    });
    PadLayout layout{.isFromFile = true};
    json::readDocument(document, diagnostics, [&layout](json::Object& root) {
        root["name"].read(layout.name);
        root["match"].object([&layout](json::Object& match) { readPadMatch(match, layout); });
        root["rest"].object([&layout](json::Object& rest) { readPadRest(rest, layout); });
        forEachControl(root["controls"].required(),
                       [&layout](std::size_t index, const json::Field& field) {
                           if (const auto input = inputs.read(field))
                               layout.inputs.at(index) = std::get<PadInput>(*input);
                       });
        forEachControl(root["labels"], [&layout](std::size_t index, const json::Field& field) {
            field.read(layout.labels.at(index));
        });
    });
    return layout;
}

} // namespace kickwell::app
