#include "app/harness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <tuple>
#include <utility>

namespace kickwell::test {
namespace {

constexpr std::string_view settingsFile = "config/kickwell/settings.json";

/// Longer than a tick at 60 Hz, so that a game has acted on an event when `send` returns.
constexpr Harness::Duration timeOfAnEvent{20};
constexpr Harness::Duration timeBetweenLooks{100};
/// Only keeps a failure from hanging the suite.
constexpr std::chrono::minutes patienceWithThreads{4};

app::Key keyThatTypes(char character) {
    const auto after = [](app::Key first, int offset) {
        return static_cast<app::Key>(static_cast<int>(first) + offset);
    };
    if (character >= 'a' && character <= 'z') return after(app::Key::A, character - 'a');
    if (character >= 'A' && character <= 'Z') return after(app::Key::A, character - 'A');
    if (character >= '0' && character <= '9') return after(app::Key::Digit0, character - '0');
    return character == ' ' ? app::Key::Space : app::Key::Unknown;
}

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

Sighting lookFor(std::string_view part, std::string whole) {
    return {whole.find(part) != std::string::npos, std::move(whole)};
}

/// Fails the test. Unlike doctest's FAIL, it is known not to return.
[[noreturn]] void giveUp(std::string_view reason, const Harness& game) {
    throw std::runtime_error(
        fmt::format(R"({reason}; "{title}" shows: {texts})", fmt::arg("reason", reason),
                    fmt::arg("title", game.title()), fmt::arg("texts", game.shows("").seen)));
}

} // namespace

void Harness::start(const app::Launch& launch) {
    quit();
    app::Context& started = context_.emplace(platform, launch.rules, launch.mode);
    started.canvas.observeText([this](std::string text, const app::Rect& area) {
        drawing_.push_back({std::move(text), area});
    });
    app::openFirstScenes(started, launch);
    loop_.emplace(started);
    settle();
}

void Harness::play(const std::string& rules, const std::string& mode, std::uint64_t seed) {
    start({.into = app::Launch::Into::Game, .rules = rules, .mode = mode, .seed = seed});
    waitForTitle("Playing");
    wait(timeOfAnEvent);
}

void Harness::open(const std::function<std::unique_ptr<app::Scene>(app::Context&)>& make) {
    if (!isRunning()) start();
    context().scenes.push(make(context()));
    settle();
}

void Harness::quit() {
    if (isRunning()) send(app::CloseEvent{});
    loop_.reset();
    context_.reset();
    texts_.clear();
}

app::Key Harness::keyFor(app::Command command) {
    const app::Controls controls = context().controls.withMenuAccess();
    for (const app::Binding& binding : controls.bindings(command))
        if (const auto* key = std::get_if<app::Key>(&binding)) return *key;
    giveUp("no key is bound to the command", *this);
}

void Harness::hold(app::Key key, app::Modifiers modifiers) {
    send(app::KeyEvent{key, true, modifiers, key});
}

void Harness::release(app::Key key) {
    if (isRunning()) send(app::KeyEvent{key, false, {}, key});
}

void Harness::plugPad(int pad) {
    // Each control is the button with its number.
    send(app::PadConnectEvent{
        .pad = pad,
        .identity = {"Test pad"},
        .mapping = "0,Test pad,dpup:b0,dpdown:b1,dpleft:b2,dpright:b3,-lefty:b4,+lefty:b5,"
                   "-leftx:b6,+leftx:b7,a:b8,b:b9,x:b10,y:b11,leftshoulder:b12,rightshoulder:b13,"
                   "lefttrigger:b14,righttrigger:b15,back:b16,start:b17,"});
}

void Harness::hold(app::PadControl control) {
    send(app::PadButtonEvent{0, static_cast<int>(control), true});
}

void Harness::release(app::PadControl control) {
    if (isRunning()) send(app::PadButtonEvent{0, static_cast<int>(control), false});
}

void Harness::type(std::string_view utf8) {
    while (!utf8.empty()) {
        std::size_t length = 1;
        while (length < utf8.size() && continuesCharacter(utf8[length])) ++length;
        const app::Key key = keyThatTypes(utf8.front());
        if (key != app::Key::Unknown)
            platform.events.emplace_back(app::KeyEvent{key, true, {}, key});
        send(app::TextEvent{std::string{utf8.substr(0, length)}});
        if (key != app::Key::Unknown) release(key);
        utf8.remove_prefix(length);
    }
}

void Harness::click(app::Vec pixel) {
    send(app::MouseMoveEvent{pixel});
    send(app::MouseButtonEvent{app::MouseButton::Left, true, pixel});
    if (isRunning()) send(app::MouseButtonEvent{app::MouseButton::Left, false, pixel});
}

void Harness::resize(app::Vec size) {
    platform.size = size;
    send(app::ResizeEvent{size});
}

void Harness::send(const app::WindowEvent& event) {
    if (!isRunning()) giveUp("the program is not running", *this);
    platform.events.push_back(event);
    wait(timeOfAnEvent);
}

void Harness::step() {
    if (!isRunning()) return;
    loop_->step();
    context_->worker.finish();
}

void Harness::runFor(Duration duration) {
    const app::Time end = platform.time + duration;
    for (step(); isRunning() && platform.time < end; step())
        platform.sleepUntil(std::min(end, loop_->nextStepAt()));
}

void Harness::settle() {
    // The second step takes up what the worker did for the first.
    step();
    step();
    if (!isRunning()) return;
    loop_->drawFrame();
    if (!drawing_.empty()) texts_ = std::exchange(drawing_, {});
}

void Harness::wait(Duration duration) {
    runFor(duration);
    settle();
}

void Harness::waitUntil(const Condition& condition, Duration limit) {
    for (Duration waited{}; !condition(); waited += timeBetweenLooks) {
        if (waited >= limit) giveUp("the awaited moment never came", *this);
        wait(timeBetweenLooks);
    }
}

void Harness::waitForTitle(std::string_view part) {
    for (Duration waited{}; !isAt(part) && waited < std::chrono::minutes{10}; ++waited)
        runFor(Duration{1});
    settle();
    if (!isAt(part)) giveUp(fmt::format(R"("{part}" never came)", fmt::arg("part", part)), *this);
}

void Harness::awaitBackground(const Condition& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patienceWithThreads;
    for (settle(); !condition(); settle()) {
        if (std::chrono::steady_clock::now() > deadline)
            giveUp("the background work never ended", *this);
        std::this_thread::sleep_for(Duration{5});
    }
}

Sighting Harness::isAt(std::string_view partOfTitle) const { return lookFor(partOfTitle, title()); }

Sighting Harness::shows(std::string_view words) const {
    std::string all;
    for (const DrawnText& drawn : texts_)
        if (!drawn.text.empty()) all.append(drawn.text).push_back(' ');
    return lookFor(words, std::move(all));
}

app::Rect Harness::placeOf(std::string_view text) const {
    const app::Canvas& canvas = context_.value().canvas;
    const auto merit = [&](const DrawnText& drawn) {
        return std::tuple{drawn.text.find(text) != std::string::npos,
                          canvas.hotspotAt(canvas.toUnits(drawn.area.center())) != nullptr,
                          drawn.text == text};
    };
    const auto best = std::ranges::max_element(texts_.rbegin(), texts_.rend(), {}, merit);
    if (best == texts_.rend() || !std::get<0>(merit(*best)))
        giveUp(fmt::format(R"("{text}" is not drawn)", fmt::arg("text", text)), *this);
    return best->area;
}

std::vector<app::Effect> Harness::takeSounds() {
    std::vector<app::Effect> effects;
    for (const app::Cue& cue : std::exchange(platform.cues, {})) effects.push_back(cue.effect);
    return effects;
}

void Harness::writeSettings(std::string_view json) const { folders.home.write(settingsFile, json); }

std::vector<std::filesystem::path> Harness::dataFiles(std::string_view folder) const {
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry :
         std::filesystem::directory_iterator{folders.home / "data/kickwell" / folder, missing})
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

Sighting Harness::hasSaved(std::string_view text) const {
    std::string saved =
        std::filesystem::exists(folders.home / settingsFile) ? folders.home.read(settingsFile) : "";
    std::erase_if(saved, [](char each) { return each == ' ' || each == '\n' || each == '\r'; });
    return lookFor(text, std::move(saved));
}

} // namespace kickwell::test
