#include "app/shell/main_loop.hpp"

#include "app/shell/city_mood.hpp"
#include "app/shell/live_scene.hpp"
#include "app/ui/problems.hpp"
#include "os/scheduling.hpp"
#include "os/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

constexpr auto runningPollInterval = 1ms;
constexpr auto animatingPollInterval = 3ms;
constexpr auto stillPollInterval = 12ms;
constexpr auto fileCheckInterval = 200ms;
constexpr auto pointerLingers = 1s;
constexpr auto resizeSettles = 500ms;
// Endless animation moves in steps, so that the frames between two are equal and are not drawn.
constexpr std::chrono::microseconds runningAmbientStep{16'667};
constexpr std::chrono::microseconds menuAmbientStep{33'333};
constexpr Seconds sceneFade{0.18F};

// Some displays ignore vsync, and then this is all that holds the frame rate.
constexpr int frameCapUnderVsync = 250;

/// A stick at rest trembles for ever, which must not keep a still picture busy.
bool mayChangePicture(const WindowEvent& event) {
    return !std::holds_alternative<PadAxisEvent>(event);
}

bool isPressOfKeyOrMouse(const WindowEvent& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    const auto* click = std::get_if<MouseButtonEvent>(&event);
    return (key != nullptr && key->down) || (click != nullptr && click->down);
}

std::size_t countBeforeSecondPress(std::span<const WindowEvent> events) {
    auto press = std::ranges::find_if(events, isPressOfKeyOrMouse);
    if (press != events.end()) press = std::find_if(press + 1, events.end(), isPressOfKeyOrMouse);
    return static_cast<std::size_t>(press - events.begin());
}

bool keepUpLiveScenes(const SceneStack& scenes) {
    bool hasNews = false;
    // NOLINTNEXTLINE(modernize-loop-convert): they may open and close the scenes above them.
    for (std::size_t index = 0; index < scenes.all().size(); ++index)
        if (auto* live = dynamic_cast<LiveScene*>(scenes.all()[index].get()))
            hasNews |= live->keepUp();
    return hasNews;
}

/// A drag must end even if a menu has opened over its scene meanwhile.
void endCoveredDrags(const SceneStack& scenes, const WindowEvent& event) {
    const auto* click = std::get_if<MouseButtonEvent>(&event);
    if (click == nullptr || click->down) return;
    for (const auto& covered : std::span{scenes.all()}.first(scenes.all().size() - 1))
        covered->onWindowEvent(event);
}

} // namespace

void MainLoop::run() {
    const std::atomic<bool>& interrupted = os::catchInterrupt();
    os::askForPromptWaking();
    Platform& platform = context_->platform;
    while (true) {
        if (interrupted) context_->scenes.popTo(0);
        step();
        if (context_->scenes.empty()) return;
        if (takeFrameSlot()) drawFrame();
        platform.sleepUntil(nextStepAt());
    }
}

Time MainLoop::nextStepAt() const {
    if (context_->scenes.top().isRunning()) return context_->now + runningPollInterval;
    return context_->now + (needsFrame_ ? animatingPollInterval : stillPollInterval);
}

void MainLoop::step() {
    context_->now = context_->platform.now();
    SceneStack& scenes = context_->scenes;
    settleScenes();
    if (!scenes.empty()) dispatchPoll();
    needsFrame_ |= keepUpLiveScenes(scenes);
    settleScenes();
    if (!scenes.empty()) scenes.top().update();
    settleScenes();
    if (scenes.empty()) return;

    watchFiles();
    keepWindowSize();
    passAmbientTime();
    if (std::string title = scenes.top().title(); title != title_) {
        title_ = std::move(title);
        context_->window->setTitle(title_);
    }
    const bool showsPointer =
        !scenes.top().isRunning() || context_->now - pointerMovedAt_ < pointerLingers;
    if (std::exchange(showsPointer_, showsPointer) != showsPointer)
        context_->window->setCursorVisible(showsPointer);
    needsFrame_ |= scenes.top().isRunning() || context_->notices.hasNews();
}

void MainLoop::passAmbientTime() {
    const Scene& top = context_->scenes.top();
    const auto step = top.isRunning() ? runningAmbientStep : menuAmbientStep;
    const auto passed = (context_->now - ambientStepAt_) / step * step;
    ambientStepAt_ += passed;
    if (passed.count() == 0 || !hasFocus_ || top.isPaused() ||
        context_->canvas.look().motion() <= 0)
        return;
    ambientTime_ += std::chrono::duration<double>(std::min(passed, 6 * step)).count();
    needsFrame_ |= context_->canvas.wantsAmbience();
}

void MainLoop::keepWindowSize() {
    if (!resizedAt_ || context_->now - *resizedAt_ < resizeSettles) return;
    resizedAt_.reset();
    Settings& settings = context_->settings;
    if (settings.fullScreen) return;
    settings.windowWidth = static_cast<int>(context_->window->size().x);
    settings.windowHeight = static_cast<int>(context_->window->size().y);
    context_->commitSettings();
}

/// After a hitch, one poll holds several presses. Each must find the scene as the last left it.
void MainLoop::dispatchPoll() {
    SceneStack& scenes = context_->scenes;
    std::span<const WindowEvent> events = context_->window->poll();
    while (true) {
        const std::size_t count = countBeforeSecondPress(events);
        dispatchInput(events.first(count));
        if (!scenes.empty()) attendToPads();
        events = events.subspan(count);
        if (events.empty() || scenes.empty()) return;
        // A running game would play its tick, and so part keys that were pressed together.
        if (!scenes.top().isRunning()) scenes.top().update();
        settleScenes();
        if (scenes.empty()) return;
    }
}

void MainLoop::dispatchInput(std::span<const WindowEvent> events) {
    SceneStack& scenes = context_->scenes;
    const std::span<const CommandEvent> commands = context_->input.update(events, context_->now);
    needsFrame_ |= !commands.empty() || context_->input.firstPress().has_value() ||
                   std::ranges::any_of(events, mayChangePicture);

    bool taken = false;
    for (const WindowEvent& event : events) {
        // A driver may resize its buffer only once a frame has been shown in the old one.
        if (std::holds_alternative<ResizeEvent>(event) || std::holds_alternative<FocusEvent>(event))
            framesOwed_ = 3;
        if (std::holds_alternative<ResizeEvent>(event)) resizedAt_ = context_->now;
        if (const auto* focus = std::get_if<FocusEvent>(&event)) {
            hasFocus_ = focus->focused;
            context_->audio.setFocused(hasFocus_);
        }
        endCoveredDrags(scenes, event);
        if (std::holds_alternative<CloseEvent>(event))
            scenes.popTo(0);
        else if (scenes.top().onWindowEvent(event))
            taken = true;
        else
            pointAt(event);
        settleScenes();
        if (scenes.empty()) return;
    }
    for (const CommandEvent& command : commands)
        if (!taken || !command.pressed) dispatch(command);
    for (const Command command : std::exchange(context_->clickedCommands, {})) {
        context_->spentStroke.reset();
        for (const bool pressed : {true, false})
            dispatch({.command = command, .pressed = pressed, .time = context_->now});
    }
    if (context_->input.interrupted() && !scenes.empty()) {
        scenes.top().onInterrupt();
        settleScenes();
    }
}

void MainLoop::attendToPads() {
    context_->migratePadBindings();
    SceneStack& scenes = context_->scenes;
    const std::optional<Device> unknown = context_->input.unknownPad();
    if (!unknown || !context_->makePadSetup || scenes.top().takesAllKeys()) return;
    scenes.top().onInterrupt();
    settleScenes();
    scenes.push(context_->makePadSetup(*unknown));
    settleScenes();
}

void MainLoop::dispatch(const CommandEvent& event) {
    if (context_->scenes.empty() || (event.pressed && event.stroke == context_->spentStroke))
        return;
    Scene& scene = context_->scenes.top();
    Settings& settings = context_->settings;
    const bool isGlobal = event.command == Command::Mute || event.command == Command::FullScreen;
    if (!isGlobal) {
        const std::size_t depth = context_->scenes.all().size();
        scene.onCommand(event);
        if (event.command == Command::Back && context_->scenes.all().size() < depth)
            context_->audio.play(Effect::MenuBack);
        if (settleScenes()) context_->spentStroke = event.stroke;
    } else if (event.pressed && !scene.takesAllKeys()) {
        bool& setting = event.command == Command::Mute ? settings.muted : settings.fullScreen;
        setting = !setting;
        context_->commitSettings();
        if (event.command == Command::Mute)
            context_->notify(settings.muted ? "Sound off" : "Sound on");
    }
}

void MainLoop::pointAt(const WindowEvent& event) {
    const Canvas& canvas = context_->canvas;
    const auto trigger = [&](Vec position, std::function<void()> Hotspot::* reaction) {
        const Hotspot* hotspot = canvas.hotspotAt(canvas.toUnits(position));
        // A copy, since the reaction may well clear the hotspots.
        if (const auto react = hotspot != nullptr ? hotspot->*reaction : nullptr) react();
    };
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        pointerMovedAt_ = context_->now;
        trigger(move->position, &Hotspot::onHover);
    } else if (const auto* wheel = std::get_if<MouseWheelEvent>(&event)) {
        context_->clickedCommands.push_back(wheel->steps > 0 ? Command::MenuUp : Command::MenuDown);
    } else if (const auto* click = std::get_if<MouseButtonEvent>(&event);
               click != nullptr && click->down) {
        if (click->button == MouseButton::Left) trigger(click->position, &Hotspot::onClick);
    }
}

bool MainLoop::settleScenes() {
    if (!context_->scenes.settle()) return false;
    context_->canvas.clearHotspots();
    context_->input.releaseMenuCommands();
    sceneEnteredAt_ = context_->now;
    needsFrame_ = true;
    return true;
}

void MainLoop::watchFiles() {
    Context& context = *context_;
    if (context.now < nextFileCheckAt_) return;
    nextFileCheckAt_ = context.now + fileCheckInterval;
    for (const std::string& notice : context.store.takeNotices()) context.notify(notice);
    for (const std::string& cause : context.worker.takeFailures())
        context.notify(fmt::format("Could not save: {cause}", fmt::arg("cause", cause)));
    needsFrame_ |= context.notices.expire(context.now);

    bool hasChanged = false;
    bool hasReloaded = false;
    const auto reload = [&](auto& file, const auto& nameOf) {
        if (!file.refresh()) return;
        hasChanged = needsFrame_ = true;
        if (file.problems().hasErrors()) return;
        hasReloaded = true;
        context.notify(fmt::format("{name} was reloaded", fmt::arg("name", nameOf(*file))));
        if (!file.problems().empty()) context.notify(file.problems().all().front().headline());
    };
    const auto nameOfRules = [](const LoadedRuleset& loaded) { return loaded.rules->name; };
    reload(context.rules, nameOfRules);
    reload(context.mode, [](const LoadedMode& loaded) { return loaded.mode->name; });
    if (hasChanged) {
        // They may watch the same file, and one save gets one notice.
        context.gameRules.refresh();
        context.chooseGameRules(context.gameRules.reference());
    } else {
        reload(context.gameRules, nameOfRules);
    }
    if (!hasReloaded) return;
    context.canvas.clearHotspots();
    for (const auto& scene : context.scenes.all()) scene->onFilesChanged();
}

bool MainLoop::takeFrameSlot() {
    const Context& context = *context_;
    if (!needsFrame_ || context.now < nextFrameAt_ || !context.window->readyForFrame())
        return false;
    const int cap = context.settings.vsync ? frameCapUnderVsync : context.settings.frameCap;
    const auto interval = std::chrono::microseconds{1s} / cap;
    nextFrameAt_ = std::max(nextFrameAt_ + interval, context.now + interval / 2);
    return true;
}

void MainLoop::drawFrame() {
    if (!needsFrame_) return;
    Context& context = *context_;
    context.dressFor(context.scenes.all()[lowestShown()]->shownGame());
    context.canvas.setAmbientTime(ambientTime_);
    context.canvas.begin(frame_, context.window->size(), context.now);
    draw();
    context.canvas.end();
    const bool isNews = framesOwed_ > 0 || frame_ != shown_;
    framesOwed_ = std::max(0, framesOwed_ - 1);
    needsFrame_ = context.canvas.wantsFrame() || framesOwed_ > 0;
    // Most of a fast display's frames repeat the last, and drawing one would hold up the next.
    if (!isNews) return;
    shown_ = frame_;
    ++framesShown_;
    context.window->present(frame_);
}

std::size_t MainLoop::lowestShown() const {
    const auto& scenes = context_->scenes.all();
    std::size_t lowest = scenes.size() - 1;
    while (lowest > 0 && scenes[lowest]->isOverlay()) --lowest;
    return lowest;
}

void MainLoop::draw() {
    Canvas& canvas = context_->canvas;
    const auto& scenes = context_->scenes.all();
    const std::size_t lowest = lowestShown();
    const Game* game = scenes[lowest]->shownGame();
    backdrop_.draw(canvas, game != nullptr ? moodOf(*game) : CityMood{});

    for (std::size_t index = lowest; index < scenes.size(); ++index) {
        Scene& scene = *scenes[index];
        const bool isTop = index + 1 == scenes.size();
        // The text of a covered dialog would show, cut off, around the one on top.
        if (index > lowest && !isTop) continue;
        // A game in progress is never veiled: the player must see it at once.
        const bool fadesIn = isTop && !scene.isRunning();
        canvas.setOpacity(fadesIn ? easedOut(canvas.progress(sceneEnteredAt_, sceneFade)) : 1);
        canvas.clearHotspots();
        scene.draw(canvas);
        canvas.nextLayer();
    }
    canvas.setOpacity(1);
    context_->notices.draw(canvas);
    canvas.nextLayer();
    const json::Diagnostics* problems = &context_->rules.problems();
    if (!problems->hasErrors()) problems = &context_->mode.problems();
    if (!problems->hasErrors()) problems = &context_->gameRules.problems();
    drawProblems(canvas, *problems, scenes.back()->isRunning());
}

} // namespace kickwell::app
