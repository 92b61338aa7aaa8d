#include "store/settings.hpp"

#include "base/text.hpp"
#include "engine/limits.hpp"
#include "replay/stored_values.hpp"
#include "json/edit.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

template <typename T>
struct Setting {
    std::string_view key;
    T Settings::* member;
    int min = 0;
    int max = 0;
};

constexpr std::array<Setting<int>, 14> numberSettings{{
    {"music_volume", &Settings::musicVolume, 0, 100},
    {"effects_volume", &Settings::effectsVolume, 0, 100},
    {"frame_cap", &Settings::frameCap, 30, 1000},
    {"interface_scale", &Settings::interfaceScale, 70, 130},
    {"window_width", &Settings::windowWidth, 0, 32'000},
    {"window_height", &Settings::windowHeight, 0, 32'000},
    {"effects_strength", &Settings::effectsStrength, 0, 100},
    {"bot_count", &Settings::botCount, 1, 7},
    {"handicap", &Settings::handicap, -10, 10},
    {"level", &Settings::level, 0, limits::maxLevel},
    {"bot_level", &Settings::botLevel, 1, 7},
    {"versus_rounds", &Settings::versusRounds, 1, 99},
    {"keep_replays", &Settings::keepReplays, 0, 1'000'000},
    {"drill_best_streak", &Settings::drillBestStreak, 0, 1'000'000},
}};

constexpr std::array<Setting<bool>, 12> switchSettings{{
    {"muted", &Settings::muted},
    {"menu_music", &Settings::menuMusic},
    {"full_screen", &Settings::fullScreen},
    {"vsync", &Settings::vsync},
    {"color_blind", &Settings::colorBlind},
    {"patterns", &Settings::patterns},
    {"reduced_motion", &Settings::reducedMotion},
    {"no_flashes", &Settings::noFlashes},
    {"ghost", &Settings::ghost},
    {"grid", &Settings::grid},
    {"show_finesse", &Settings::showFinesse},
    {"endless", &Settings::endless},
}};

constexpr std::array<Setting<std::string>, 5> nameSettings{{
    {"theme", &Settings::theme},
    {"rules", &Settings::rules},
    {"mode", &Settings::mode},
    {"music", &Settings::music},
    {"opponent", &Settings::opponent},
}};

constexpr std::array<json::Keyword<KeyBar>, 3> keyBarWords{
    {{"auto", KeyBar::Auto}, {"always", KeyBar::Always}, {"never", KeyBar::Never}}};
constexpr std::size_t mostStatistics = 200;

/// All or nothing: a command with one word missing is another command.
std::vector<std::string> readCommandWords(const json::Field& field) {
    std::vector<std::string> words;
    for (const json::Field& item : field.items()) {
        const auto word = item.string();
        if (!word) return {};
        words.push_back(*word);
    }
    return words;
}

/// An unknown key may be a later release's and is kept, but one close to a known key is a slip.
void warnOfSlips(const json::Value& found, const json::Value& known,
                 json::Diagnostics& diagnostics) {
    std::vector<std::string> keys;
    for (const json::Member& member : known.members()) keys.push_back(member.key);
    for (const json::Member& member : found.members()) {
        if (known.find(member.key) != nullptr) continue;
        if (const auto meant = nearest(member.key, keys))
            diagnostics.warning(member.keyPlace,
                                fmt::format("unknown key {key}; did you mean {meant}?",
                                            fmt::arg("key", inQuotes(member.key)),
                                            fmt::arg("meant", inQuotes(*meant))));
    }
}

/// A key of a section that stands at the top of the file would be ignored in silence.
void warnOfStrays(const json::Value& document, const json::Value& known,
                  json::Diagnostics& diagnostics) {
    for (const json::Member& member : document.members()) {
        const bool isHandling = known["handling"].find(member.key) != nullptr;
        if (isHandling || member.key == "keys" || member.key == "pad")
            diagnostics.warning(
                member.keyPlace,
                fmt::format(R"({key} means nothing here; write it as "{section}": {{{key}: ...}})",
                            fmt::arg("key", inQuotes(member.key)),
                            fmt::arg("section", isHandling ? "handling" : "controls")));
    }
}

} // namespace

Settings readSettings(const json::Value& document, json::Diagnostics& diagnostics) {
    Settings settings;
    json::readDocument(document, diagnostics, [&settings](json::Object& root) {
        root["handling"].object(
            [&settings](json::Object& keys) { readHandling(keys, settings.handling); });
        root["second_handling"].object(
            [&settings](json::Object& keys) { readHandling(keys, settings.secondHandling); });
        for (const auto& [key, member, min, max] : numberSettings)
            root[key].read(settings.*member, min, max);
        for (const auto& setting : switchSettings) root[setting.key].read(settings.*setting.member);
        for (const auto& setting : nameSettings)
            readLabel(root[setting.key], settings.*setting.member);
        settings.keyBar = root["key_bar"].keyword<KeyBar>(keyBarWords).value_or(settings.keyBar);
        for (const json::Field& item : root["statistics"].members(mostStatistics))
            if (const auto isShown = item.boolean()) settings.statistics[item.key()] = *isShown;
        settings.outsideBot = readCommandWords(root["outside_bot"]);
        settings.controls = root["controls"].value();
        settings.versusControls = root["versus_controls"].value();
        root.allowOtherKeys();
    });
    const json::Value known = toJson(Settings{});
    warnOfSlips(document, known, diagnostics);
    warnOfStrays(document, known, diagnostics);
    warnOfSlips(document["handling"], known["handling"], diagnostics);
    warnOfSlips(document["second_handling"], known["second_handling"], diagnostics);
    return settings;
}

json::Value toJson(const Settings& settings) {
    json::Value document =
        json::Value::object({{"format", 1}, {"handling", toJson(settings.handling)}});
    const auto writeAll = [&](const auto& table) {
        for (const auto& setting : table) document.set(setting.key, settings.*setting.member);
    };
    writeAll(numberSettings);
    writeAll(switchSettings);
    writeAll(nameSettings);
    document.set("key_bar",
                 std::string{keyBarWords.at(static_cast<std::size_t>(settings.keyBar)).name});
    json::Value statistics = json::Value::object();
    for (const auto& [name, isShown] : settings.statistics) statistics.set(name, isShown);
    document.set("statistics", std::move(statistics));
    document.set("outside_bot", json::Value::arrayOf(settings.outsideBot));
    document.set("controls", settings.controls);
    document.set("second_handling", toJson(settings.secondHandling));
    document.set("versus_controls", settings.versusControls);
    return document;
}

void writeChanges(json::Value& document, const Settings& before, const Settings& after) {
    json::writeChangedMembers(document, toJson(before), toJson(after), json::Gaps::Keep);
    if (json::Value* statistics = document.find("statistics"))
        for (const auto& [name, isShown] : before.statistics)
            if (!after.statistics.contains(name)) statistics->erase(name);
}

} // namespace kickwell
