#include "app/render/font_fallback.hpp"
#include "benchmark.hpp"
#include "os/child_process.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "screen.hpp"
#include "size.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <random>
#include <thread>

namespace kickwell::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;
using CommandLine = std::vector<std::string>;

constexpr auto patience = 20s;
constexpr auto settlingTime = 700ms;
constexpr int presses = 1000;

Area measuredWindow() {
    const auto [width, height] = sizeFromEnvironment("KICKWELL_BENCH_WINDOW", "1280x720");
    return {0, 0, width, height};
}

std::string programNamed(const char* name) { return (os::executableFolder() / name).string(); }

double percentile(std::vector<double> values, double percent) {
    std::ranges::sort(values);
    const double rank = std::ceil(percent / 100 * static_cast<double>(values.size()));
    return values.at(static_cast<std::size_t>(rank) - 1);
}

void waitUntil(const std::string& what, const std::function<bool()>& holds,
               std::chrono::microseconds interval = 5ms) {
    for (const auto deadline = Clock::now() + patience; !holds();) {
        require(Clock::now() < deadline, what);
        std::this_thread::sleep_for(interval);
    }
}

void waitForEmptyScreen(const Screen& screen) {
    waitUntil("an empty screen", [&] { return !screen.hasWindow() && screen.isBlank(); });
}

void tap(Screen& screen, const char* key) {
    screen.sendKey(key, true);
    screen.sendKey(key, false);
}

/// A program that has drawn its first frame, in a window of the measured size.
class Running {
public:
    Running(Screen& screen, const CommandLine& command)
        : process_(afterPrintingItsId(screen, command)), id_(static_cast<int>(readNumber())) {
        waitUntil("a first frame", [&] { return !screen.isBlank(); });
        firstArea_ = screen.windowArea();
        screen.placeWindow(measuredWindow());
    }

    [[nodiscard]] Area firstArea() const { return firstArea_; }

    [[nodiscard]] std::optional<double> numberWithin(std::chrono::milliseconds time) {
        const std::optional<std::string> line = process_.readLine(time);
        return line ? std::optional{std::stod(*line)} : std::nullopt;
    }

    [[nodiscard]] double readNumber() {
        const std::optional<double> number = numberWithin(patience);
        require(number.has_value(), "a line from the program");
        return number.value_or(0);
    }

    [[nodiscard]] double peakMegabytes() const {
        const std::string status = os::readFile("/proc/" + std::to_string(id_) + "/status", 65536);
        constexpr std::string_view label = "VmHWM:";
        return std::stod(status.substr(status.find(label) + label.size())) / 1024;
    }

    /// Of one core, over the next few seconds.
    [[nodiscard]] double percentBusy() const {
        constexpr auto period = 10s;
        const Milliseconds before = processorTime();
        std::this_thread::sleep_for(period);
        return 100 * ((processorTime() - before) / period);
    }

private:
    static CommandLine afterPrintingItsId(const Screen& screen, CommandLine command) {
        waitForEmptyScreen(screen);
        command.insert(command.begin(), {"sh", "-c", R"(echo $$; exec "$@")", "sh"});
        return command;
    }

    [[nodiscard]] Milliseconds processorTime() const {
        clockid_t clock{};
        timespec used{};
        require(clock_getcpuclockid(id_, &clock) == 0 && clock_gettime(clock, &used) == 0,
                "the program to be running");
        return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
    }

    os::ChildProcess process_;
    int id_;
    Area firstArea_;
};

/// Runs the game once, so that it remembers the measured size and fills the driver's caches, and
/// gives the bare window of that size.
CommandLine bareWindow(Screen& screen) {
    const std::vector<os::FontFile> fonts =
        app::installedFonts().having(U'A', os::FontWeight::Regular);
    require(!fonts.empty(), "a font");
    const Area area = measuredWindow();
    waitUntil("the game to open at the measured size", [&] {
        const Running game{screen, {programNamed("kickwell")}};
        std::this_thread::sleep_for(2 * settlingTime);
        return game.firstArea().width == area.width && game.firstArea().height == area.height;
    });
    return {programNamed("bare_window"), fonts.front().path.string(), std::to_string(area.width),
            std::to_string(area.height)};
}

/// Reports the medians of `measure`, for which the two programs take turns.
void compare(const std::string& what, const CommandLine& game, const CommandLine& bare, int rounds,
             const std::string& unit, const std::function<double(const CommandLine&)>& measure) {
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(measure(game));
        theirs.push_back(measure(bare));
    }
    report(what, percentile(ours, 50), unit);
    report("  the bare window", percentile(theirs, 50), unit);
    report("", percentile(ours, 50) / percentile(theirs, 50), "times the bare window");
}

Milliseconds timeToFirstFrame(const Screen& screen, const CommandLine& command) {
    waitForEmptyScreen(screen);
    const auto start = Clock::now();
    const os::ChildProcess process{command};
    waitUntil("a first frame", [&] { return !screen.isBlank(); }, 1ms);
    return Clock::now() - start;
}

/// Restarts and clears four rows, so often that every frame shows the burst of a clear.
Milliseconds costOfAFrame(Screen& screen, const CommandLine& command,
                          std::chrono::milliseconds burst) {
    Running program{screen, command};
    std::vector<double> seconds;
    waitUntil("the cost of a frame", [&] {
        for (const char* key : {"r", "Up", "space"}) tap(screen, key);
        if (const auto cost = program.numberWithin(burst)) seconds.push_back(*cost);
        return seconds.size() == 2; // The first includes the change of size.
    });
    return std::chrono::duration<double>{seconds.back()};
}

void waitForTitle(const Screen& screen, const std::string& ending) {
    waitUntil("the title " + ending, [&] { return screen.windowTitle().ends_with(ending); });
}

void measureStart() {
    Screen screen;
    compare("start to first frame", {programNamed("kickwell")}, bareWindow(screen), 11, "ms",
            [&](const CommandLine& command) { return timeToFirstFrame(screen, command).count(); });
}

void measureFrame() {
    Screen screen;
    const CommandLine bare = bareWindow(screen);
    compare(
        "a quad in a full well", {programNamed("staged_game"), "quad"}, bare, 5, "ms",
        [&](const CommandLine& command) { return costOfAFrame(screen, command, 400ms).count(); });
    compare(
        "a perfect clear in the rain", {programNamed("staged_game"), "rain"}, bare, 5, "ms",
        [&](const CommandLine& command) { return costOfAFrame(screen, command, 1000ms).count(); });
}

void playAndPause(Screen& screen) {
    waitForTitle(screen, "Playing");
    for (const char* key : {"Left", "Up", "space", "c", "space", "Right", "space", "Escape"}) {
        std::this_thread::sleep_for(150ms);
        tap(screen, key);
    }
    waitForTitle(screen, "Paused");
    std::this_thread::sleep_for(settlingTime);
}

void measureRest() {
    Screen screen;
    const CommandLine bare = bareWindow(screen);
    const CommandLine play{programNamed("kickwell"), "play", "--seed", "1"};
    const auto megabytesOf = [&](const CommandLine& command) {
        Running program{screen, command};
        if (command == bare)
            static_cast<void>(program.readNumber());
        else
            playAndPause(screen);
        return program.peakMegabytes();
    };
    compare("peak memory in play", play, bare, 3, "MiB", megabytesOf);
    {
        const Running game{screen, play};
        playAndPause(screen);
        report("paused", game.percentBusy(), "% of a core");
    }
    const Running game{screen, {programNamed("kickwell")}};
    std::this_thread::sleep_for(3 * settlingTime);
    report("on the title, where the bot plays", game.percentBusy(), "% of a core");
    screen.takeFocus();
    std::this_thread::sleep_for(3 * settlingTime);
    report("the same without the focus", game.percentBusy(), "% of a core");
}

/// By more than the drifting sky does.
bool looksOtherwise(std::uint32_t one, std::uint32_t other) {
    return std::ranges::any_of(std::array{0U, 8U, 16U}, [=](unsigned shift) {
        return std::abs(static_cast<int>(one >> shift & 0xFFU) -
                        static_cast<int>(other >> shift & 0xFFU)) > 96;
    });
}

/// A pixel that changes whenever the piece moves left or back again. The piece is left as it was.
Area pixelOfThePiece(Screen& screen) {
    const Area window = measuredWindow();
    const Area topOfTheWell{window.width * 5 / 12, 0, window.width / 6, window.height / 4};
    const auto pictureAfter = [&](const char* key) {
        tap(screen, key);
        std::this_thread::sleep_for(settlingTime);
        return screen.pixels(topOfTheWell);
    };
    const std::vector<std::uint32_t> moved = pictureAfter("Left");
    const std::vector<std::uint32_t> back = pictureAfter("Right");
    const auto change = std::ranges::mismatch(moved, back, std::not_fn(looksOtherwise)).in1;
    require(change != moved.end(), "a key to move the piece");
    const auto index = static_cast<int>(change - moved.begin());
    return {topOfTheWell.x + index % topOfTheWell.width,
            topOfTheWell.y + index / topOfTheWell.width};
}

/// Presses must not fall in step with the polls or the frames.
void waitARandomMoment() {
    std::this_thread::sleep_for(2ms + std::chrono::microseconds{std::random_device{}() % 10'000});
}

void reportDelays(const std::string& what, const std::vector<double>& times) {
    report(what, percentile(times, 50), "ms, median");
    report("", percentile(times, 99), "ms, 99th percentile");
}

/// What no program can help: the server must share the processor with the software renderer.
void measureServer(Screen& screen) {
    const Running bare{screen, bareWindow(screen)};
    std::vector<double> times;
    for (int press = 0; press < presses; ++press) {
        waitARandomMoment();
        screen.waitForServer();
        const auto sent = Clock::now();
        tap(screen, "Left");
        screen.waitForServer();
        times.push_back(Milliseconds{Clock::now() - sent}.count());
    }
    reportDelays("a key in the X server, under the bare window", times);
}

void measureKeys() {
    Screen screen;
    measureServer(screen);
    Running game{screen, {programNamed("staged_game"), "keys"}};
    std::this_thread::sleep_for(settlingTime);
    tap(screen, "r"); // It opens paused.
    waitForTitle(screen, "Playing");
    const Area pixel = pixelOfThePiece(screen);
    for (int press = 0; press < 2; ++press) static_cast<void>(game.readNumber());

    std::vector<double> toEngine;
    std::vector<double> inServer;
    std::vector<double> toPixels;
    std::vector<double> afterServer;
    for (int press = 0; press < presses; ++press) {
        waitARandomMoment();
        const char* key = press % 2 == 0 ? "Left" : "Right";
        const std::uint32_t before = screen.pixels(pixel).front();
        const Milliseconds sent = Clock::now().time_since_epoch();
        tap(screen, key);
        screen.waitForServer();
        inServer.push_back(Milliseconds{Clock::now().time_since_epoch() - sent}.count());
        const std::chrono::duration<double, std::nano> played{game.readNumber()};
        waitUntil(
            "the piece to move",
            [&] { return looksOtherwise(screen.pixels(pixel).front(), before); }, 400us);
        const Milliseconds shown = Clock::now().time_since_epoch();
        toEngine.push_back(Milliseconds{played - sent}.count());
        toPixels.push_back((shown - sent).count());
        afterServer.push_back(toEngine.back() - inServer.back());
    }
    reportDelays("from a key to the engine", toEngine);
    reportDelays("  in the X server", inServer);
    reportDelays("  from there", afterServer);
    reportDelays("from a key to changed pixels", toPixels);
}

const Benchmark startBenchmark{"start", measureStart};
const Benchmark frameBenchmark{"frame", measureFrame};
const Benchmark restBenchmark{"rest", measureRest};
const Benchmark keysBenchmark{"keys", measureKeys};

} // namespace
} // namespace kickwell::bench
