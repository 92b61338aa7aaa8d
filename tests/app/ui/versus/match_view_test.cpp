#include "app/render/frame_meter.hpp"
#include "app/shell/city_mood.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/versus/face.hpp"
#include "kickwell/load.hpp"
#include "search/bot/level.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

/// Every hard drop on an empty board clears a line, and attacks with six rows.
constexpr std::string_view barRules = R"({"extends": "guideline", "board": {"width": 4},
    "attack": {"perfect_clear": 0, "combo": false, "clear": {"1": 6}},
    "pieces": {"J": null, "L": null, "O": null, "S": null, "T": null, "Z": null}})";

Mode modeFor(int players, std::vector<ModePhase> phases) {
    Mode mode{.levelUp = false, .players = players, .rounds = 2};
    mode.phases = std::move(phases);
    return mode;
}

/// A match that is played by hand, in a window.
struct MatchRig {
    explicit MatchRig(int players = 2, std::string_view rules = barRules,
                      const std::string& theme = "", std::vector<ModePhase> phases = {})
        : canvas(ThemeCatalog{std::nullopt}.load(theme)),
          game({.rules = parseRuleset(rules), .mode = modeFor(players, std::move(phases))}) {
        for (int seat = 0; seat < players; ++seat) {
            labels.names[seat] = fmt::format("Seat {}", seat);
            if (seat > 0) labels.faces[seat] = &faceOfBot(seat);
        }
        canvas.observeText(
            [this](std::string text, const Rect& area) { texts.emplace(std::move(text), area); });
        tick();
    }

    void tick(std::initializer_list<int> dropping = {}) {
        const std::array tap{Input{Action::HardDrop, true}, Input{Action::HardDrop, false}};
        TickInputs inputs;
        for (const int seat : dropping) inputs.at(seat) = tap;
        game.tick(inputs);
        view.notice(game, now);
    }

    void draw(std::chrono::milliseconds later = 0ms) {
        now += later;
        texts.clear();
        canvas.begin(frame, size, now);
        if (city) city->draw(canvas, moodOf(game));
        view.draw(canvas, canvas.bounds().inset(12), game, labels);
        canvas.end();
    }

    [[nodiscard]] Vec placeOf(const std::string& text) const {
        REQUIRE_MESSAGE(texts.contains(text), text);
        return texts.find(text)->second.center();
    }

    Canvas canvas;
    Game game;
    std::optional<Backdrop> city;
    GameView view;
    GameLabels labels;
    Frame frame;
    Vec size{1280, 720};
    Time now = Time{} + 1h;
    std::multimap<std::string, Rect> texts;
};

TEST_CASE("an attack flies to the other meter, which counts it at once") {
    MatchRig match;
    match.tick({0});
    match.draw(100ms);
    const auto sixes = [&match] {
        std::set<float> places;
        for (const auto& [text, area] : match.texts)
            if (text == "6") places.insert(area.center().x);
        return places;
    };
    const std::set<float> early = sixes();
    match.draw(150ms);
    const std::set<float> late = sixes();
    std::vector<float> moved;
    std::ranges::set_symmetric_difference(early, late, std::back_inserter(moved));
    REQUIRE(moved.size() == 2);
    CHECK(early.contains(moved.front()));
    CHECK(*early.rbegin() > moved.back()); // The meter's.
    match.draw(200ms);
    CHECK(match.texts.count("+6") == 2); // The sender's gain, and the arrival.
    match.draw(5s);
    CHECK_FALSE(match.texts.contains("+6"));
}

TEST_CASE("attacks that cancel never arrive") {
    MatchRig match;
    std::size_t gains = 2; // Each sender's is shown beside their total.
    SUBCASE("in flight") {
        match.tick({0, 1});
        match.draw(300ms);
    }
    SUBCASE("in the meter") {
        match.tick({1});
        match.draw(2s);
        gains = 1;
        match.tick({0});
        match.draw(300ms);
        CHECK(match.placeOf("6 blocked").x < match.size.x * 0.6F);
    }
    match.draw(150ms);
    CHECK(match.texts.count("+6") == gains);
}

TEST_CASE("no bolt flies with reduced motion or without effects, and the meter still counts") {
    const auto sixesWith = [](const Look& look) {
        MatchRig match;
        match.canvas.setLook(look);
        match.tick({0});
        match.draw(150ms);
        return match.texts.count("6");
    };
    // The sender's total and spike, the meter and the bolt.
    CHECK(sixesWith({}) == 4);
    CHECK(sixesWith({.reducedMotion = true}) == 3);
    CHECK(sixesWith({.effects = 0}) == 2);
}

TEST_CASE("attacks in quick succession add up in the sender's well, until a rest") {
    MatchRig match;
    const auto countAfterAttack = [&match](std::chrono::milliseconds rest,
                                           const std::string& text) {
        match.draw(rest);
        match.tick({0});
        match.draw(500ms);
        const auto [first, last] = match.texts.equal_range(text);
        return std::count_if(first, last, [&match](const auto& each) {
            return each.second.x < match.size.x / 2 && each.second.height > 50;
        });
    };
    CHECK(countAfterAttack(0ms, "6") == 1);
    CHECK(countAfterAttack(500ms, "12") == 1);
    CHECK(countAfterAttack(2s, "6") == 1);
    match.draw(2s);
    CHECK_FALSE(match.texts.contains("6"));
}

TEST_CASE("a bolt is drawn before the large boards, so that it passes behind their previews") {
    MatchRig match;
    std::vector<std::string> order;
    match.canvas.observeText(
        [&order](std::string text, const Rect&) { order.push_back(std::move(text)); });
    match.tick({0});
    match.draw(150ms);
    CHECK(order.front() == "6");
}

TEST_CASE("danger shows at the player's own side of the window, as the settings allow") {
    struct Edges {
        int left = 0;
        int right = 0;
    };
    const auto edgesOf = [](MatchRig& match, std::chrono::milliseconds later) {
        match.draw(later);
        const Samples samples{match.frame, 6};
        const auto isStrong = [](const Shade& shade) { return shade[3] > 0.6F; };
        return Edges{samples.countIn({0, 300, 60, 200}, isStrong),
                     samples.countIn({1220, 300, 60, 200}, isStrong)};
    };
    const auto bury = [](MatchRig& match, int attacker) {
        match.draw();
        for (int attack = 0; attack < 3; ++attack) match.tick({attacker});
        match.tick();
        match.draw(2s);
        match.draw(1s);
    };
    const auto awaitBeat = [](MatchRig& match) {
        for (Ticks tick = 0; tick < ticksIn(match.game.rules(), 750ms); ++tick) match.tick();
    };
    for (const std::string theme : {"midnight", "paper", "mono"}) {
        INFO(theme);
        MatchRig match{2, barRules, theme};
        bury(match, 1);
        const Edges resting = edgesOf(match, 0ms);
        CHECK(resting.left > 0);
        CHECK(resting.right == 0);
        CHECK_FALSE(match.canvas.wantsFrame());
        awaitBeat(match);
        CHECK(edgesOf(match, 100ms).left > resting.left);
    }
    for (const Look& look :
         {Look{.reducedMotion = true}, Look{.noFlashes = true}, Look{.effects = 0}}) {
        MatchRig match;
        match.canvas.setLook(look);
        bury(match, 1);
        const int resting = edgesOf(match, 0ms).left;
        CHECK((resting > 0) == (look.effects > 0));
        awaitBeat(match);
        CHECK(edgesOf(match, 100ms).left == resting);
    }
    MatchRig match;
    bury(match, 0);
    CHECK(edgesOf(match, 0ms).left + edgesOf(match, 0ms).right == 0);
    match.labels.ownSeats = 2;
    match.draw();
    CHECK(edgesOf(match, 1s).right > 0);
}

TEST_CASE("the figures beside a board start again with each round") {
    MatchRig match{2, R"({"extends": "guideline"})"};
    const auto figures = [&match] {
        std::string all;
        const SideStats stats = rivalStats(match.canvas, match.game, 1);
        for (const auto& side : {stats.left, stats.right})
            for (const Stat& stat : side) all += stat.value + ' ';
        return all;
    };
    const std::string atStart = figures();
    for (Ticks tick = 0; tick < ticksIn(match.game.rules(), 2s); ++tick) match.tick();
    while (match.game.status() == Game::Status::Playing) match.tick({1});
    CHECK(figures() != atStart);
    while (match.game.round() == 1) match.tick();
    CHECK(figures() == atStart);
}

TEST_CASE("the number of a full meter stands clear of it") {
    MatchRig match;
    for (int attack = 0; attack < 4; ++attack) match.tick({0});
    match.draw(5s);
    const float wellTop = match.placeOf("HOLD").y - 17;
    CHECK(std::ranges::count_if(match.texts, [wellTop](const auto& each) {
              return each.first == "24" && each.second.center().y < wellTop;
          }) == 1);
}

TEST_CASE("the rival of a duel has hold and previews in a window of any shape") {
    MatchRig match{2, R"({"extends": "guideline"})"};
    for (const Vec size : {Vec{1280, 720}, Vec{900, 1000}, Vec{800, 1300}, Vec{1080, 1920}}) {
        INFO(size.x, " by ", size.y);
        match.size = size;
        match.draw();
        CHECK(match.texts.count("HOLD") == 2);
        CHECK(match.texts.count("NEXT") == 2);
    }
}

TEST_CASE("no two players of a game have the same colour, whether they are people or bots") {
    for (int people = 0; people <= maxSeats; ++people) {
        FaceDealer dealer;
        std::vector<Color> skins;
        for (int seat = 0; seat < maxSeats; ++seat) {
            const Color skin = dealer.next(seat >= people, 3).skin;
            CHECK(std::ranges::count(skins, skin) == 0);
            skins.push_back(skin);
        }
    }
}

TEST_CASE("the score tells of a knockout, a match point and the final round") {
    MatchRig match{2, R"({"extends": "guideline"})"};
    const auto lose = [&match](int seat) {
        while (match.game.status() == Game::Status::BetweenRounds) match.tick();
        while (match.game.status() == Game::Status::Playing) match.tick({seat});
        match.draw(1s);
    };
    match.draw();
    CHECK(match.texts.contains("FIRST TO 2"));
    lose(1);
    CHECK(match.placeOf("K.O.").x > match.size.x / 2);
    CHECK(match.placeOf("Match point").x == doctest::Approx(match.size.x / 2).epsilon(0.02));
    lose(0);
    CHECK(match.placeOf("K.O.").x < match.size.x / 2);
    CHECK(match.texts.contains("Final round"));
}

TEST_CASE("names stay with their wells in a tall window, and any seat can come first") {
    std::vector<ModePhase> phases;
    SUBCASE("directly") {}
    SUBCASE("above the room for the name of a phase") { phases.emplace_back(); }
    MatchRig match{2, R"({"extends": "guideline"})", "", phases};
    match.labels.firstSeat = 1;
    match.draw();
    CHECK(match.placeOf("Seat 1").x < match.placeOf("Seat 0").x);
    match.size = {800, 1400};
    match.draw();
    // The first to be drawn is the first seat's.
    const float hold = match.texts.lower_bound("HOLD")->second.center().y;
    CHECK(std::abs(hold - match.placeOf("Seat 1").y) < (phases.empty() ? 140 : 170));
}

TEST_CASE("a match uses the height of a tall window, and stacks wide boards") {
    Canvas canvas{ThemeCatalog{std::nullopt}.load("")};
    Frame frame;
    canvas.begin(frame, {1280, 720}, Time{});
    const auto usual = loadRuleset("guideline");
    const Rect wide{0, 0, 1256, 652};
    const Rect tall{0, 0, 936, 1490};
    for (const int players : {2, 3, 8}) {
        INFO(players);
        CHECK(layOutMatch(canvas, wide, *usual, players).large[0].width == wide.width / 2);
        CHECK(layOutMatch(canvas, tall, *usual, players).large[0].width > tall.width * 0.65F);
    }
    const MatchLayout friends = layOutMatch(canvas, tall, *usual, 2, 2);
    REQUIRE(friends.large.size() == 2);
    CHECK(friends.large[0].width == friends.large[1].width);
    const auto low =
        parseRuleset(R"({"extends": "guideline", "board": {"width": 40, "height": 12}})");
    CHECK(layOutMatch(canvas, wide, *low, 2).isStacked);
}

TEST_CASE("a small board's name is nearer to its own well than to any other") {
    Canvas canvas{ThemeCatalog{std::nullopt}.load("")};
    Frame frame;
    canvas.begin(frame, {1280, 720}, Time{});
    const auto rules = loadRuleset("guideline");
    for (const Rect area : {Rect{0, 0, 1256, 652}, Rect{0, 0, 936, 652}, Rect{0, 0, 936, 1490}}) {
        const MatchLayout layout = layOutMatch(canvas, area, *rules, maxSeats);
        for (const SmallPlace& own : layout.small) {
            const auto distanceTo = [&](const SmallPlace& place) {
                const Rect well = PlayerView::fitSmall(canvas, place.board, *rules).well;
                const Vec at = own.namePlate.center();
                return std::hypot(at.x - std::clamp(at.x, well.x, well.right()),
                                  at.y - std::clamp(at.y, well.y, well.bottom()));
            };
            CHECK(&*std::ranges::min_element(layout.small, {}, distanceTo) == &own);
        }
    }
}

TEST_CASE("every name of a match is shown inside any window, on any board") {
    for (const std::string board :
         {R"({"width": 40, "height": 100})", R"({"width": 40, "height": 4})", "{}"}) {
        for (const int players : {2, 3, 8}) {
            MatchRig match{players, R"({"extends": "guideline", "board": )" + board + "}", "mono"};
            for (const Vec size : {Vec{800, 600}, Vec{3840, 2160}, Vec{800, 1400}}) {
                INFO(board, " in ", size.x, " for ", players);
                match.size = size;
                match.draw();
                for (int seat = 0; seat < players; ++seat)
                    CHECK(match.texts.contains(match.labels.names[seat]));
                CHECK(std::ranges::all_of(match.frame.vertices, [&](const Vertex& vertex) {
                    return Rect{0, 0, size.x, size.y}.contains(vertex.position);
                }));
            }
        }
    }
}

/// Every hard drop is a quad, and on an empty board a perfect clear too.
constexpr std::string_view slabRules = R"({"extends": "guideline", "board": {"width": 8},
    "attack": {"perfect_clear": 0, "combo": false, "clear": {"4": 15}},
    "pieces": {"I": null, "J": null, "L": null, "O": null, "S": null, "T": null, "Z": null,
               "Slab": {"shape": ["XXXXXXXX", "XXXXXXXX", "XXXXXXXX", "XXXXXXXX",
                                  "........", "........", "........", "........"]}}})";

/// Ten quads a second for each player. They attack in turn, so that danger comes and goes.
int flashesOfWholeScreen(const std::string& theme, int players, const Look& look = {}) {
    MatchRig match{players, slabRules, theme};
    match.canvas.setLook(look);
    match.city.emplace();
    FlashMeter meter;
    for (int frame = 0; frame < 40; ++frame) {
        for (int seat = 0; seat < players; ++seat)
            if ((frame + seat) % 3 == 1) match.tick({seat});
        for (Ticks tick = 0; tick < ticksIn(match.game.rules(), 33ms); ++tick) match.tick();
        match.draw(33ms);
        meter.add(match.frame);
    }
    REQUIRE(match.game.engine().lines() >= 40);
    return meter.mostFlashes(30);
}

TEST_CASE("with the city and the attacks, the screen flashes at most three times a second") {
    CHECK(flashesOfWholeScreen("midnight", 2) <= 3);
    CHECK(flashesOfWholeScreen("midnight", 2, {.noFlashes = true}) == 0);
    CHECK(flashesOfWholeScreen("midnight", maxSeats) <= 3);
    CHECK(flashesOfWholeScreen("paper", 2) <= 3);
    CHECK(flashesOfWholeScreen("mono", 2) <= 3);
}

TEST_CASE("bots of one level differ in name and colour, and for a theme of one colour in shape") {
    for (int level = 0; level <= bot::levelCount; ++level) {
        FaceDealer dealer;
        std::vector<const Face*> dealt;
        for (int seat = 0; seat < maxSeats; ++seat) {
            const Face& face = dealer.next(true, level);
            for (const Face* other : dealt)
                CHECK((face.skin != other->skin && face.rows != other->rows &&
                       face.nickname != other->nickname));
            dealt.push_back(&face);
        }
    }
}

TEST_CASE("each bot has a face of its own, and each mood looks different") {
    std::set<std::vector<std::string>> seen;
    for (int level = 0; level <= bot::levelCount; ++level)
        seen.insert(faceOfBot(level).rows.begin(), faceOfBot(level).rows.end());
    CHECK(seen.size() == (bot::levelCount + 1) * moodNames.size());
}

} // namespace
} // namespace kickwell::app
