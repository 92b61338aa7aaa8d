#include "home.hpp"
#include "store/backlog.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <future>
#include <iostream>
#include <sstream>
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
    const RecordTables tables = home.start().tables();
    return tables.empty() ? 0 : tables.begin()->second.played;
}

TEST_CASE("a broken file is set aside, the player is told, and the others are unharmed") {
    for (const std::string broken : {"", R"({"format": 1, "tab)", "[1]"}) {
        const test::Home home;
        home.start().saveGame(test::wonRace(1));
        home.write("config/settings.json", broken);
        home.write("config/settings.json.broken-1", "an earlier one");
        Store store = home.start();
        CHECK(store.loadSettings() == Settings{});
        CHECK(test::isTold(store, "settings.json.broken-2"));
        CHECK(home.read("config/settings.json.broken-1") == "an earlier one");
        CHECK(home.read("config/settings.json.broken-2") == broken);
        CHECK(gamesRecordedIn(home) == 1);

        home.write("data/records.json", broken);
        CHECK(store.saveGame(test::wonRace(2)).place == 1);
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
    home.start().saveGame(test::wonRace(1));
    home.start().saveGame(test::wonRace(2));
    json::Value records = json::parseFile(home / "data/records.json");
    json::Value& table = records.find("tables")->members()[0].value;
    table.find("bests")->items()[0].set("time", "soon");
    table.set("later", true);
    home.write("data/records.json", json::toCompact(records));

    Store store = home.start();
    CHECK(store.tables().begin()->second.bests.size() == 1);
    CHECK(test::isTold(store, "/bests/0/time"));
    CHECK(store.saveGame(test::wonRace(3)).table.bests.size() == 2);
    CHECK(home.read("data/records.json.broken-1") == json::toCompact(records));
    CHECK(home.read("data/records.json").find("\"later\"") != std::string::npos);
    Store later = home.start();
    CHECK(later.tables() == store.tables());
    CHECK(later.takeNotices().empty());
}

TEST_CASE("records of the wrong shape are mended by the next game") {
    for (const std::string tables :
         {"[{}]", "7", R"({"a": 1})", R"({"a": {"bests": {"x": {}}}})"}) {
        const test::Home home;
        const std::string text = "{\"tables\": " + tables + "}";
        home.write("data/records.json", text);
        CHECK(home.start().saveGame(test::wonRace(1)).place == 1);
        CHECK(home.read("data/records.json.broken-1") == text);
        Store later = home.start();
        CHECK(later.saveGame(test::wonRace(2)).place == 2);
        CHECK(later.takeNotices().empty());
    }
}

TEST_CASE("files from a newer version are left untouched") {
    const test::Home home;
    const std::string newer = R"({"format": 2, "muted": true})";
    const std::array files{"config/settings.json", "data/records.json",
                           "data/replays/2020-01-01T000000Z-a-b-01234567.json"};
    for (const char* file : files) home.write(file, newer);
    Store store = home.start();
    CHECK(store.tables().empty());
    CHECK(test::isTold(store, "records.json is left untouched: format 2 is newer"));
    CHECK(store.loadSettings() == Settings{});
    CHECK(test::isTold(store, "settings.json is left untouched: format 2 is newer"));

    store.saveSettings({.keepReplays = 1});
    CHECK(store.saveGame(test::wonRace(1)).place == 1);
    CHECK(store.saveGame(test::wonRace(2)).place == 2);
    CHECK(store.listReplays().size() == 2);
    for (const char* file : files) CHECK(home.read(file) == newer);
}

TEST_CASE("a save that failed is tried again by itself") {
    std::mutex saving;
    Mailbox notices;
    std::promise<void> done;
    int tries = 0;
    Backlog backlog(saving, notices, std::chrono::milliseconds{1});
    {
        const std::scoped_lock lock(saving);
        backlog.attempt("key", [&] {
            if (++tries < 4) throw os::FileError("file", "no room");
            done.set_value();
        });
    }
    REQUIRE(done.get_future().wait_for(std::chrono::minutes{1}) == std::future_status::ready);
    const std::scoped_lock lock(saving);
    CHECK(notices.take() ==
          std::vector<std::string>{"Saving failed, and will be tried again. file: no room.",
                                   "Everything is saved now."});
}

TEST_CASE("with no home folder the game goes on") {
    Store store("", "");
    CHECK(test::isTold(store, "no home folder"));
    store.saveSettings({.muted = true});
    const SavedGame saved = store.saveGame(test::wonRace(1));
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
        for (const Recorder& game : share) store->saveGame(game);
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

constexpr uid_t nobody = 65534; // Permissions do not bind root.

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
    store.saveGame(test::wonRace(3));
    const std::string records = home.read("data/records.json");
    SavedGame saved;
    {
        const FullDisk full(SIG_IGN);
        store.saveSettings({.musicVolume = 2});
        saved = store.saveGame(test::wonRace(2));
    }
    CHECK(store.takeNotices().size() == 3);
    CHECK(saved.place == 1);
    CHECK_FALSE(saved.replay);
    CHECK(home.read("data/records.json") == records);
    CHECK(home.start().loadSettings().musicVolume == 1);
    CHECK(store.listReplays().size() == 1);

    store.saveSettings({.musicVolume = 2});
    CHECK(store.saveGame(test::wonRace(4)).place == 3);
    CHECK(home.start().loadSettings().musicVolume == 2);
    CHECK(gamesRecordedIn(home) == 3);
}

TEST_CASE("what a full disk held back is saved at exit, or else said to be lost") {
    const test::Home home;
    std::optional<Store> store(std::in_place, home / "config", home / "data");
    const Recorder game = test::wonRace(2);
    std::ostringstream said;
    std::optional<FullDisk> full(SIG_IGN);
    store->saveSettings({.musicVolume = 2});
    store->saveGame(game);
    bool hasRoom = false;
    SUBCASE("still full") {}
    SUBCASE("with room again") {
        hasRoom = true;
        full.reset();
    }
    std::streambuf* const standardError = std::cerr.rdbuf(said.rdbuf());
    store.reset();
    std::cerr.rdbuf(standardError);
    full.reset();

    for (const char* file : {"settings.json", "records.json", "-best.json"})
        CHECK((said.str().find(file) == std::string::npos) == hasRoom);
    Store later = home.start();
    CHECK((later.loadSettings().musicVolume == 2) == hasRoom);
    CHECK(later.tables().empty() != hasRoom);
    CHECK(later.listReplays().empty() != hasRoom);
}

TEST_CASE("a broken file that is a link stays one, and its text is kept") {
    const test::Home home;
    const std::string broken = R"({"muted": true "vsync": false})";
    fs::create_directories(home / "config");
    fs::create_symlink(home.write("dotfiles/mine.json", broken), home / "config/settings.json");
    Store store = home.start();
    CHECK(store.loadSettings() == Settings{});
    CHECK(test::isTold(store, "line 1: a comma is missing"));
    CHECK(home.read("dotfiles/mine.json") == broken);

    store.saveSettings({.musicVolume = 2});
    CHECK(fs::is_symlink(home / "config/settings.json"));
    CHECK(home.read("config/settings.json.broken-1") == broken);
    CHECK(home.start().loadSettings().musicVolume == 2);
}

TEST_CASE("a file that cannot be read is left alone, and added to once it can be") {
    const test::Home home;
    home.start().saveGame(test::wonRace(3));
    const Recorder game = test::wonRace(2);
    fs::permissions(home.path(), fs::perms::all);
    for (const fs::path& path : fs::recursive_directory_iterator(home.path()))
        fs::permissions(path, fs::perms::all);
    const fs::path records = home / "data/records.json";
    if (geteuid() == 0) REQUIRE(chown(records.c_str(), nobody, nobody) == 0);
    fs::permissions(records, fs::perms::none);
    const int status = statusOfChild([&] {
        if (geteuid() == 0 && setuid(nobody) != 0) return false;
        Store store = home.start();
        store.saveGame(game);
        fs::permissions(records, fs::perms::all);
        return test::isTold(store, "records.json is left untouched: cannot be read");
    });
    CHECK(status == 0);
    CHECK_FALSE(fs::exists(home / "data/records.json.broken-1"));
    CHECK(gamesRecordedIn(home) == 2);
}

TEST_CASE("a kill in mid-write leaves the old files, and no lock") {
    const test::Home home;
    home.start().saveSettings({.musicVolume = 1});
    home.start().saveGame(test::wonRace(3));
    for (const bool settings : {true, false}) {
        const int status = statusOfChild([&] {
            Store store = home.start();
            const FullDisk full([](int) { std::ignore = std::raise(SIGKILL); });
            if (settings) store.saveSettings({.musicVolume = 2});
            return store.saveGame(test::wonRace(2)).counted;
        });
        CHECK(WIFSIGNALED(status));
    }
    Store store = home.start();
    CHECK(store.loadSettings().musicVolume == 1);
    CHECK(store.listReplays().size() == 1);
    store.saveSettings({.musicVolume = 3});
    CHECK(store.saveGame(test::wonRace(4)).place == 2);
    CHECK(store.takeNotices().empty());
}

TEST_CASE("read-only folders are still read, and the player is told that nothing is saved") {
    const test::Home home;
    home.start().saveSettings({.musicVolume = 1});
    home.start().saveGame(test::wonRace(3));
    const Recorder game = test::wonRace(2);
    const auto allow = [&home](fs::perms rights) {
        for (const char* folder : {".", "config", "data", "data/replays"})
            fs::permissions(home / folder, rights);
    };
    allow(fs::perms::all &
          ~(fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write));
    const int status = statusOfChild([&] {
        if (geteuid() == 0 && setuid(nobody) != 0) return false;
        Store store = home.start();
        const bool isRead = store.loadSettings().musicVolume == 1;
        store.saveSettings({.musicVolume = 2});
        return isRead && store.saveGame(game).previousBest && store.takeNotices().size() == 3;
    });
    allow(fs::perms::owner_all);
    CHECK(status == 0);
    CHECK(gamesRecordedIn(home) == 1);
    CHECK(home.start().loadSettings().musicVolume == 1);
}

#endif

} // namespace
} // namespace kickwell
