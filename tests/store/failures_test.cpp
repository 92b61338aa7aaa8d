#include "home.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <thread>

#ifndef _WIN32
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace kickwell {
namespace {

namespace fs = std::filesystem;

int gamesRecordedIn(const test::Home& home) {
    const std::vector<RecordTable> tables = home.start().tables();
    return tables.empty() ? 0 : tables.front().played;
}

TEST_CASE("a broken file is set aside, the player is told, and the others are unharmed") {
    for (const std::string broken : {"", R"({"format": 1, "tab)", "[1]"}) {
        const test::Home home;
        home.start().saveGame(test::wonRace(1), true);
        home.write("config/settings.json", broken);
        home.write("config/settings.json.broken-1", "an earlier one");
        Store store = home.start();
        CHECK(store.loadSettings() == Settings{});
        CHECK(test::isTold(store, "settings.json.broken-2"));
        CHECK(home.read("config/settings.json.broken-1") == "an earlier one");
        CHECK(home.read("config/settings.json.broken-2") == broken);
        CHECK(gamesRecordedIn(home) == 1);

        home.write("data/records.json", broken);
        CHECK(store.saveGame(test::wonRace(2), true).place == 1);
        CHECK(test::isTold(store, "records.json.broken-1"));
        CHECK(home.read("data/records.json.broken-1") == broken);

        home.write("data/replays/bad.json", broken);
        CHECK(store.listReplays().size() == 2);
        CHECK(test::isTold(store, "bad.json.broken-1"));
    }
}

TEST_CASE("a damaged replay is refused with its cause") {
    const test::Home home;
    Store store = home.start();
    std::string text = toText(test::wonRace(1).replay());
    CHECK_FALSE(store.openReplay(home.write("data/replays/cut.json", text.substr(0, 900))));
    CHECK(test::isTold(store, "cut.json.broken-1"));
    CHECK_FALSE(store.openReplay(home.write("elsewhere.json", text.substr(0, 900))));
    CHECK(test::isTold(store, "cannot be played"));
    CHECK(fs::exists(home / "elsewhere.json"));
    text.replace(text.find("Race"), 1, "L");
    CHECK_FALSE(store.openReplay(home.write("data/replays/altered.json", text)));
    CHECK(test::isTold(store, "altered or damaged"));
}

TEST_CASE("a wrong entry in the records costs only itself, and the old file is kept") {
    const test::Home home;
    home.start().saveGame(test::wonRace(1), true);
    home.start().saveGame(test::wonRace(2), true);
    json::Value records = json::parseFile(home / "data/records.json");
    json::Value& table = records.find("tables")->members()[0].value;
    table.find("bests")->items()[0].set("time", "soon");
    table.set("later", true);
    home.write("data/records.json", json::toCompact(records));

    Store store = home.start();
    CHECK(test::isTold(store, "/bests/0/time"));
    CHECK(store.saveGame(test::wonRace(3), true).table.bests.size() == 2);
    CHECK(home.read("data/records.json.broken-1") == json::toCompact(records));
    CHECK(home.read("data/records.json").find("\"later\"") != std::string::npos);
}

TEST_CASE("files from a newer version are left untouched") {
    const test::Home home;
    const std::string newer = R"({"format": 2, "muted": true})";
    const std::array files{"config/settings.json", "data/records.json",
                           "data/replays/2020-01-01T000000Z-a-b-01234567.json"};
    for (const char* file : files) home.write(file, newer);
    Store store = home.start();
    CHECK(test::isTold(store, "records.json, line 1: format 2 is newer"));
    CHECK(store.loadSettings() == Settings{});
    CHECK(test::isTold(store, "settings.json, line 1: format 2 is newer"));

    store.saveSettings({.keepReplays = 1});
    CHECK(store.saveGame(test::wonRace(1), true).place == 1);
    CHECK(store.saveGame(test::wonRace(2), true).place == 2);
    CHECK(store.listReplays().size() == 2);
    for (const char* file : files) CHECK(home.read(file) == newer);
}

TEST_CASE("with no home folder the game goes on") {
    Store store("", "");
    CHECK(test::isTold(store, "no home folder"));
    store.saveSettings({.muted = true});
    const SavedGame saved = store.saveGame(test::wonRace(1), true);
    CHECK(saved.place == 1);
    CHECK_FALSE(saved.replay);
    CHECK(store.listReplays().empty());
}

TEST_CASE("two copies saving at once on their own threads lose no game") {
    const test::Home home;
    constexpr int gamesEach = 6;
    std::vector<Recorder> games;
    games.reserve(2 * gamesEach);
    for (int day = 0; day < 2 * gamesEach; ++day) games.push_back(test::wonRace(1, day));
    Store first = home.start();
    Store second = home.start();
    const auto saveAll = [](Store* store, std::span<const Recorder> share) {
        for (const Recorder& game : share) store->saveGame(game, true);
    };
    std::thread one(saveAll, &first, std::span(games).first(gamesEach));
    std::thread other(saveAll, &second, std::span(games).last(gamesEach));
    for (int look = 0; look < 20; ++look) {
        CHECK(first.tables().size() <= 1);
        CHECK(first.listReplays().size() <= games.size());
    }
    one.join();
    other.join();
    CHECK(first.takeNotices().empty());
    CHECK(gamesRecordedIn(home) == 2 * gamesEach);
    CHECK(first.listReplays().size() == games.size());
}

#ifndef _WIN32

/// Lets no file of this process grow past a few bytes, which is how a full disk fails a write.
class FullDisk {
public:
    explicit FullDisk(void (*onOverflow)(int)) : handler_(std::signal(SIGXFSZ, onOverflow)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit small{20, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::ignore = std::signal(SIGXFSZ, handler_);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// Runs `work` in a process of its own, and returns how that ended, as `waitpid` tells it.
template <typename Work>
int statusOfChild(Work work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

TEST_CASE("a full disk harms no file, and what it held up is saved once there is room") {
    const test::Home home;
    Store store = home.start();
    store.saveSettings({.musicVolume = 1});
    store.saveGame(test::wonRace(3), true);
    const std::string records = home.read("data/records.json");
    SavedGame saved;
    {
        const FullDisk full(SIG_IGN);
        store.saveSettings({.musicVolume = 2});
        saved = store.saveGame(test::wonRace(2), true);
    }
    CHECK(store.takeNotices().size() == 3);
    CHECK(saved.place == 1);
    CHECK_FALSE(saved.replay);
    CHECK(home.read("data/records.json") == records);
    CHECK(home.start().loadSettings().musicVolume == 1);
    CHECK(std::distance(fs::directory_iterator(home / "data/replays"), {}) == 1);

    store.saveSettings({.musicVolume = 2});
    CHECK(store.saveGame(test::wonRace(4), true).place == 3);
    CHECK(home.start().loadSettings().musicVolume == 2);
    CHECK(gamesRecordedIn(home) == 3);
}

TEST_CASE("a kill in mid-write leaves the old files, and no lock") {
    const test::Home home;
    home.start().saveSettings({.musicVolume = 1});
    home.start().saveGame(test::wonRace(3), true);
    for (const bool settings : {true, false}) {
        const int status = statusOfChild([&] {
            Store store = home.start();
            const FullDisk full([](int) { std::ignore = std::raise(SIGKILL); });
            if (settings) store.saveSettings({.musicVolume = 2});
            return store.saveGame(test::wonRace(2), true).counted;
        });
        CHECK(WIFSIGNALED(status));
    }
    Store store = home.start();
    CHECK(store.loadSettings().musicVolume == 1);
    CHECK(store.listReplays().size() == 1);
    store.saveSettings({.musicVolume = 3});
    CHECK(store.saveGame(test::wonRace(4), true).place == 2);
    CHECK(store.takeNotices().empty());
}

TEST_CASE("read-only folders are still read, and the player is told that nothing is saved") {
    const test::Home home;
    home.start().saveSettings({.musicVolume = 1});
    home.start().saveGame(test::wonRace(3), true);
    const Recorder game = test::wonRace(2);
    const auto allow = [&home](fs::perms rights) {
        for (const char* folder : {".", "config", "data", "data/replays"})
            fs::permissions(home / folder, rights);
    };
    allow(fs::perms::all &
          ~(fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write));
    const int status = statusOfChild([&] {
        constexpr uid_t nobody = 65534; // Permissions do not bind root.
        if (geteuid() == 0 && setuid(nobody) != 0) return false;
        Store store = home.start();
        const bool isRead = store.loadSettings().musicVolume == 1;
        store.saveSettings({.musicVolume = 2});
        return isRead && store.saveGame(game, true).previousBest && store.takeNotices().size() == 3;
    });
    allow(fs::perms::owner_all);
    CHECK(status == 0);
    CHECK(gamesRecordedIn(home) == 1);
    CHECK(home.start().loadSettings().musicVolume == 1);
}

#endif

} // namespace
} // namespace kickwell
