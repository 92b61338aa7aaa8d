#include "app/audio/effects_file.hpp"

#include "app/audio/ensemble.hpp"
#include "app/audio/synthesiser.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app::sound {

namespace {

constexpr std::array effectKeys{
    "move",         "turn",          "kick",     "spin",      "hold",         "land",
    "hard_drop",    "lock",          "clear_1",  "clear_2",   "clear_3",      "clear_4",
    "spin_clear",   "perfect_clear", "combo",    "level_up",  "garbage",      "danger",
    "heartbeat",    "countdown",     "go",       "game_over", "victory",      "menu_move",
    "menu_confirm", "menu_back",     "refusal",  "chain",     "chain_broken", "combo_broken",
    "attack",       "cancel",        "knockout", "low_time",  "grade",        "best",
    "medal",        "count"};
static_assert(effectKeys.size() == effectCount);

constexpr std::size_t maxClimbSteps = 24;

void readEffect(json::Object& keys, const Ensemble& ensemble, EffectSong& effect) {
    double stepSeconds = 0.05;
    readSeconds(keys["step"], stepSeconds, 1);
    readSeconds(keys["duck"], effect.duckSeconds, maxEffectSeconds);
    effect.song = ensemble.emptySong();
    effect.song.stepsPerSecond = effect.song.urgentStepsPerSecond = 1 / stepSeconds;

    for (const json::Field& part : keys["parts"].required().members()) {
        const Pattern pattern = readPattern(part);
        if (pattern.length * stepSeconds > maxEffectSeconds)
            part.error(fmt::format("an effect lasts at most {limit} seconds",
                                   fmt::arg("limit", maxEffectSeconds)));
        ensemble.addPart(effect.song, part, pattern, 0);
    }
    sortNotes(effect.song);

    const auto climb = keys["climb"].items(1, maxClimbSteps);
    if (!climb.empty()) effect.climb.clear();
    for (const json::Field& item : climb) item.read(effect.climb.emplace_back(), -48, 48);
}

} // namespace

int EffectSong::transposition(int step) const {
    return climb[std::min(static_cast<std::size_t>(std::max(step, 0)), climb.size() - 1)];
}

EffectSongs readEffects(std::string_view bytes, const std::string& fileName) {
    const json::Value document = json::parse(bytes, fileName, soundFileLimits);
    json::Diagnostics diagnostics;
    EffectSongs effects;
    json::readDocument(document, diagnostics, [&](json::Object& root) {
        const Ensemble ensemble(root);
        root["effects"].required().object([&](json::Object& named) {
            for (std::size_t i = 0; i < effectCount; ++i)
                named[effectKeys[i]].object(
                    [&](json::Object& keys) { readEffect(keys, ensemble, effects[i]); });
        });
    });
    diagnostics.throwIfErrors();
    return effects;
}

} // namespace kickwell::app::sound
