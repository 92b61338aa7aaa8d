#include "app/input/versus_controls.hpp"

#include "app/input/control_json.hpp"

namespace kickwell::app {
namespace {

constexpr std::string_view secondPlayerKey = "second";
constexpr std::array<std::string_view, 2> sharedHalfKeys{"shared_left", "shared_right"};

} // namespace

Controls& VersusControls::of(int seat, const VersusDevices& devices, Controls& own) {
    if (shareKeyboard(devices)) return shared.at(static_cast<std::size_t>(seat));
    return seat == 0 ? own : second;
}

std::vector<PlayerControls> VersusControls::seats(const VersusDevices& devices,
                                                  const Controls& own) const {
    if (shareKeyboard(devices)) return {{devices[0], shared[0]}, {devices[1], shared[1]}};
    return {{devices[0], own}, {devices[1], second}};
}

VersusControls readVersusControls(const json::Value& value, VersusControls base,
                                  json::Diagnostics& diagnostics) {
    json::Field(value, diagnostics).object([&](json::Object& sets) {
        base.second = readControls(sets[secondPlayerKey].value(), base.second, diagnostics);
        for (std::size_t half = 0; half < sharedHalfKeys.size(); ++half)
            base.shared.at(half) = readControls(sets[sharedHalfKeys.at(half)].value(),
                                                base.shared.at(half), diagnostics);
    });
    return base;
}

json::Value savedControls(const json::Value& written, const VersusControls& controls,
                          const VersusControls& base) {
    json::Diagnostics problems;
    const VersusControls before = readVersusControls(written, base, problems);
    if (controls == base && problems.empty()) return {};
    if (controls == before) return written;
    json::Value value = written.isObject() ? written : json::Value::object();
    // A null stays in the file, so that saving takes away what was there.
    const auto write = [&](std::string_view key, const Controls& own, const Controls& usual) {
        value.set(key, savedControls(written[key], own, usual));
    };
    write(secondPlayerKey, controls.second, base.second);
    for (std::size_t half = 0; half < sharedHalfKeys.size(); ++half)
        write(sharedHalfKeys.at(half), controls.shared.at(half), base.shared.at(half));
    return value;
}

} // namespace kickwell::app
