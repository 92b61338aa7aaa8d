#include "app/screens/play/pause_scene.hpp"

#include "app/screens/settings/settings_scene.hpp"
#include "app/shell/dialog.hpp"

#include <fmt/format.h>

namespace kickwell::app {

std::unique_ptr<Scene> makePauseScene(Context& context, const Recorder& recorder,
                                      const std::function<void()>& restart) {
    Dialog dialog{.title = "Paused", .backLabel = "Resume", .toggle = Command::Pause};
    dialog.text = [&recorder] {
        return fmt::format("{mode} · {rules}", fmt::arg("mode", recorder.mode().mode->name),
                           fmt::arg("rules", recorder.rules().rules->name));
    };
    dialog.choices = {
        {"Resume", [&context] { context.scenes.pop(); }},
        {"Restart", restart},
        {"Settings", [&context] { context.scenes.push(makePausedSettingsScene(context)); }},
        {context.scenes.homeDepth() > 1 ? "Back to the options" : "Quit to title",
         [&context] { context.scenes.popToHome(); }},
    };
    dialog.onPress = [restart](Command command) {
        if (command == Command::Restart) restart();
    };
    dialog.hints = [&context] {
        return std::vector{
            hintFor(context, {Command::Restart}, "Restart"),
            hintFor(context, {Command::Mute}, context.settings.muted ? "Unmute" : "Mute")};
    };
    return makeDialog(context, std::move(dialog));
}

} // namespace kickwell::app
