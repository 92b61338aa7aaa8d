#include "app/input/pad_mapping.hpp"

#include "base/text.hpp"
#include "os/system.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace kickwell::app {
namespace {

constexpr std::size_t fieldsBeforeElements = 2;

/// SDL's name of each `PadControl`. A whole stick axis, "leftx", stands for its two halves.
constexpr std::array<std::string_view, padControlCount> sdlControlNames{"dpup",
                                                                        "dpdown",
                                                                        "dpleft",
                                                                        "dpright",
                                                                        "-lefty",
                                                                        "+lefty",
                                                                        "-leftx",
                                                                        "+leftx",
                                                                        "a",
                                                                        "b",
                                                                        "x",
                                                                        "y",
                                                                        "leftshoulder",
                                                                        "rightshoulder",
                                                                        "lefttrigger",
                                                                        "righttrigger",
                                                                        "back",
                                                                        "start"};

/// What an element maps from: "b3", "h0.4", "a2", "+a1" or "a2~".
struct MappedSource {
    char kind = 'b';
    int number = 0;
    int hatMask = 0;
    int half = 0; ///< -1 or 1 for half of an axis.
    bool inverted = false;
};

std::vector<std::string_view> trimmedParts(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

std::pair<std::string_view, std::string_view> splitOnce(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return {text, {}};
    return {trimmed(text.substr(0, at)), trimmed(text.substr(at + 1))};
}

bool readSourceNumber(std::string_view text, int& number) {
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    return read.ec == std::errc{} && read.ptr == text.data() + text.size() && number >= 0;
}

std::optional<MappedSource> readSource(std::string_view text) {
    MappedSource source;
    if (text.starts_with('+') || text.starts_with('-')) {
        source.half = text.front() == '+' ? 1 : -1;
        text.remove_prefix(1);
    }
    source.inverted = text.ends_with('~');
    if (source.inverted) text.remove_suffix(1);
    if (text.empty()) return std::nullopt;
    source.kind = text.front();
    const auto [number, mask] = splitOnce(text.substr(1), '.');
    const bool isSound = source.kind == 'h' ? readSourceNumber(mask, source.hatMask)
                                            : source.kind == 'a' || source.kind == 'b';
    if (!isSound || !readSourceNumber(number, source.number)) return std::nullopt;
    return source;
}

std::optional<PadInput> inputOf(const MappedSource& source, std::span<const PadAxis> axisOrder) {
    if (source.kind == 'b' && source.number < padButtonCount)
        return PadInput::button(source.number);
    if (source.kind == 'a' && source.number < std::ssize(axisOrder))
        return PadInput::axisHalf(axisOrder[static_cast<std::size_t>(source.number)],
                                  source.half == 0 ? !source.inverted : source.half > 0);
    if (source.kind != 'h' || source.number != 0) return std::nullopt;
    switch (source.hatMask) {
    case 1: return PadInput::axisHalf(PadAxis::PovY, false);
    case 2: return PadInput::axisHalf(PadAxis::PovX, true);
    case 4: return PadInput::axisHalf(PadAxis::PovY, true);
    case 8: return PadInput::axisHalf(PadAxis::PovX, false);
    default: return std::nullopt;
    }
}

void applyElement(std::string_view element, std::span<const PadAxis> axisOrder, PadLayout& layout) {
    const auto [name, value] = splitOnce(element, ':');
    const std::optional<MappedSource> source = readSource(value);
    const std::optional<PadInput> input = source ? inputOf(*source, axisOrder) : std::nullopt;
    if (!source || !input) return;
    const bool isWholeAxis = source->kind == 'a' && source->half == 0;
    for (std::size_t control = 0; control < padControlCount; ++control) {
        const std::string_view own = sdlControlNames.at(control);
        const bool isHalf = own.starts_with('+') || own.starts_with('-');
        if (own == name) layout.inputs.at(control) = input;
        if (isHalf && isWholeAxis && own.substr(1) == name)
            layout.inputs.at(control) =
                PadInput::axisHalf(input->axis(), input->isPositive() == own.starts_with('+'));
    }
    if (isWholeAxis && name.ends_with("trigger"))
        layout.rest.at(static_cast<std::size_t>(input->axis())) = input->isPositive() ? -1.F : 1.F;
}

bool hasFourWays(const PadLayout& layout, PadControl first) {
    const auto ways = std::span{layout.inputs}.subspan(static_cast<std::size_t>(first), 4);
    return std::ranges::all_of(ways, [ways](const std::optional<PadInput>& input) {
        return input && std::ranges::count(ways, input) == 1;
    });
}

Lettering letteringOf(const PadConnectEvent& pad, const PadLayout& layout) {
    switch (pad.identity.family) {
    case PadFamily::XboxOne: return Lettering::XboxOne;
    case PadFamily::PlayStation3: return Lettering::PlayStation3;
    case PadFamily::PlayStation4: return Lettering::PlayStation4;
    case PadFamily::PlayStation5: return Lettering::PlayStation5;
    case PadFamily::Switch: return Lettering::Switch;
    case PadFamily::Xbox360:
    case PadFamily::Other: break;
    }
    const auto mentions = [&pad](std::string_view word) {
        return pad.mapping.find(word) != std::string::npos;
    };
    // SDL has two mappings of each pad with Nintendo's letters, and a hint to choose by.
    if (mentions("USE_BUTTON_LABELS") || mentions("SNES") || mentions("8BitDo Pro 2,"))
        return Lettering::Snes;
    const bool isXInput = layout.inputOf(PadControl::West) == PadInput::button(2) &&
                          layout.inputOf(PadControl::Start) == PadInput::button(7);
    if (!isXInput && pad.identity.family == PadFamily::Other) return Lettering::Unknown;
    constexpr int eightBitDo = 0x2dc8;
    return pad.identity.vendor == eightBitDo ? Lettering::EightBitDo : Lettering::Xbox360;
}

bool isForThisSystem(std::span<const std::string_view> fields) {
    const std::string_view own = os::systemName() == "macos" ? "Mac OS X" : os::systemName();
    return std::ranges::none_of(fields, [own](std::string_view field) {
        const auto [name, value] = splitOnce(field, ':');
        return name == "platform" && !sameKeyword(value, own);
    });
}

bool isMappingGuid(std::string_view text) {
    return text == "xinput" || text == "default" ||
           (text.size() == 32 &&
            text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos);
}

struct MappingSlip {
    std::string_view at;
    std::string_view message; ///< With `{text}` for what is there.
};

std::optional<MappingSlip> slipIn(std::span<const std::string_view> fields) {
    if (!isMappingGuid(fields.front()))
        return MappingSlip{fields.front(),
                           "expected a GUID of 32 hexadecimal digits, but found {text}"};
    if (fields.size() <= fieldsBeforeElements)
        return MappingSlip{
            fields.back(),
            "expected a name and then controls, with commas between, but found {text}"};
    for (const std::string_view field : fields.subspan(fieldsBeforeElements)) {
        const auto [name, value] = splitOnce(field, ':');
        const bool isControl =
            name == "leftx" || name == "lefty" || std::ranges::count(sdlControlNames, name) > 0;
        if (name == field || (isControl && !value.empty() && !readSource(value)))
            return MappingSlip{field, R"(expected a control such as "a:b0", "leftx:a0" or )"
                                      R"("dpup:h0.1", but found {text})"};
    }
    return std::nullopt;
}

} // namespace

PadLayout mappedLayout(const PadConnectEvent& pad) {
    const std::vector<std::string_view> fields = trimmedParts(pad.mapping, ',');
    PadLayout layout;
    for (std::size_t index = fieldsBeforeElements; index < fields.size(); ++index)
        applyElement(fields[index], pad.axisOrder, layout);

    // A pad with two axes and no hat calls its d-pad a stick, and a stick has no hard drop.
    if (!hasFourWays(layout, PadControl::DpadUp)) {
        const auto ways = std::span{layout.inputs}.first(8);
        std::ranges::copy(ways.last(4), ways.begin());
        std::ranges::fill(ways.last(4), std::nullopt);
    }
    if (!hasFourWays(layout, PadControl::DpadUp) || !layout.inputOf(PadControl::South) ||
        !layout.inputOf(PadControl::East))
        return {};
    layout.labels = labelsOf(letteringOf(pad, layout));
    return layout;
}

std::vector<std::string> readMappings(std::string_view bytes, const std::string& name,
                                      json::Diagnostics& diagnostics) {
    if (bytes.size() > maxMappingFileBytes) {
        diagnostics.fileError(name, fmt::format("the file is larger than {size} MB",
                                                fmt::arg("size", maxMappingFileBytes >> 20U)));
        return {};
    }
    const auto source = std::make_shared<const json::Source>(name, decodeText(bytes));
    std::vector<std::string> mappings;
    for (const std::string_view line : trimmedParts(source->text(), '\n')) {
        if (line.empty() || line.starts_with('#')) continue;
        std::vector<std::string_view> fields = trimmedParts(line, ',');
        while (fields.size() > 1 && fields.back().empty()) fields.pop_back();
        if (!isForThisSystem(fields)) continue;
        if (const std::optional<MappingSlip> slip = slipIn(fields)) {
            const std::string_view at = slip->at.empty() ? line : slip->at;
            diagnostics.error(
                {source, static_cast<std::size_t>(at.data() - source->text().data())},
                fmt::format(fmt::runtime(slip->message), fmt::arg("text", inQuotes(slip->at))));
        } else {
            mappings.push_back(fmt::format("{},", fmt::join(fields, ",")));
        }
    }
    if (mappings.size() <= maxMappings) return mappings;
    diagnostics.fileError(name, fmt::format("there are more than {count} mappings for this system",
                                            fmt::arg("count", maxMappings)));
    return {};
}

} // namespace kickwell::app
