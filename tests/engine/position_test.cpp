#include "match/notation.hpp"
#include "options/random_options.hpp"
#include "replay/position_json.hpp"
#include "rig.hpp"
#include "rules/options/ruleset_options.hpp"
#include "rules/ruleset_loader.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

namespace kickwell::test {
namespace {

/// Guideline, with one of each of these lists laid over it.
Rules drawRules(Random& random) {
    const std::vector<std::vector<std::string_view>> choices{
        {R"("randomizer": {"copies": 2, "first": ["T", "I"]})",
         R"("randomizer": {"type": "history"})", R"("randomizer": {"type": "uniform"})",
         R"("randomizer": {"type": "shift_register"})",
         R"("randomizer": {"type": "pool", "copies": 5})", R"("randomizer": {"type": "weighted"})",
         R"("randomizer": {"extras": {"1": 3, "3": 1}, "extras_from": "bag"})",
         R"("randomizer": {"type": "sequence", "sequence": ["I", "I", "T"]})"},
        {R"("previews": 0)", R"("previews": 3)", R"("previews": 8)"},
        {R"("hold": false)", R"("hold": true)", R"("hold": "unlimited")"},
        {R"("spawn": {"state": "random"})", R"("spawn": {"fall_at_once": true})"},
        {R"("palette": ["#ff0000", "#00ff00", "#0000ff"])", R"("sonic_drop": true)"},
        {R"("gravity": "20G")", R"("gravity": "7ms")", R"("gravity": "1s")"},
        {R"("lock": {"delay": "30ms", "max_resets": 3})", R"("lock": {"delay": false})",
         R"("lock": {"delay": "50ms", "reset": "step"})"},
        {R"("timing": {"entry_delay": "20ms", "clear_delay": "40ms", "first_piece_delay": "90ms"})",
         R"("timing": {})"},
        {R"("garbage": {"delay": "100ms", "max_per_lock": 1})",
         R"("garbage": {"hole_moves_every": 2})"},
        {R"("soft_drop": false)", R"("soft_drop": {"delay": "3ms", "fresh_press": true})"},
        {R"("levels": {"lines_per_level": 2, "per_piece": true})", R"("levels": false)"},
        {R"("grades": [{"name": "A", "checkpoints": [{"level": 3, "score": 90}]}])",
         R"("grades": [{"name": "B"}, {"name": "A", "checkpoints": [{"level": 2, "score": 9999}]}])"},
        {R"("board": {"width": 4})", R"("board": {"width": 5, "height": 30})", R"("board": {})"},
        {R"("clock": {"tick": "1f"})", R"("clock": {})", R"("pieces": {"J": null})"}};
    std::string members;
    for (const auto& options : choices)
        members += fmt::format("{},", options[random.below(static_cast<int>(options.size()))]);
    return variant("guideline", members);
}

std::vector<Rules> rulesToSave(int drawn) {
    std::vector<Rules> all;
    for (const LoadedRuleset& shipped : RulesetLoader{}.rulesets()) all.push_back(shipped.rules);
    Random random{7};
    while (drawn-- > 0) all.push_back(drawRules(random));
    return all;
}

/// Adds rules with any value of every described option, so that a new option is tried by itself.
std::vector<Rules> withAnyOptions(std::vector<Rules> all, std::size_t drawn) {
    const json::Value pieces =
        json::parse(R"({"A": {"shape": ["X"]}, "B": {"shape": ["XX", "X."]}})", "pieces");
    Random random{11};
    for (const std::size_t wanted = all.size() + drawn; all.size() < wanted;) {
        json::Value document = drawKeys(rulesetOptions(), {"A", "B"}, random);
        document.set("pieces", pieces);
        json::Diagnostics diagnostics;
        auto rules = std::make_shared<const Ruleset>(readRuleset(document, diagnostics));
        if (!diagnostics.hasErrors()) all.push_back(std::move(rules));
    }
    return all;
}

EngineOptions quickOptions(std::uint64_t seed) {
    using std::chrono::milliseconds;
    return {.seed = seed,
            .handling = {milliseconds(8), milliseconds(seed % 3), milliseconds(4), milliseconds(5),
                         20, seed % 2 == 0, seed % 2 == 0},
            .countdown = 3};
}

json::Value documentOf(const Engine& engine, HeldKeys keys = HeldKeys::Keep) {
    return json::parse(json::toCompact(toJson(exactPositionOf(engine, keys), engine.rules())),
                       "position");
}

Engine resumed(const Rules& rules, const json::Value& document, const EngineOptions& options = {}) {
    json::Diagnostics diagnostics;
    const Position position = readPosition({document, diagnostics}, *rules);
    REQUIRE_MESSAGE(diagnostics.empty(), diagnostics.text());
    return startFrom(rules, position, options);
}

/// One tick of a rough game that never ends.
void playRoughly(Engine& engine, std::span<const Input> inputs) {
    if (engine.now() % 70 == 30) Editor{engine}.receiveGarbage(2);
    Editor{engine}.revive();
    engine.tick(inputs);
}

/// Fails unless everything in the game belongs to its rules, and pieces keep coming.
void checkPlayable(Engine engine) {
    const Ruleset& rules = engine.rules();
    Monkey monkey{1, 2};
    for (int tick = 0; tick < 40; ++tick) playRoughly(engine, monkey.next());
    const Ticks patience =
        std::max<Ticks>(0, engine.now()) + rules.clock.ticksIn(std::chrono::seconds(3));
    Editor{engine}.revive();
    while (!engine.piece() && !engine.over() && engine.now() < patience) engine.tick();
    REQUIRE((engine.piece() || engine.over()));
    REQUIRE(std::ssize(engine.previews()) == rules.previews);
    for (const PieceId id : positionOf(engine).queue) REQUIRE(id < pieceCount(rules));
    REQUIRE(engine.held().value_or(0) < pieceCount(rules));
    if (const auto piece = engine.piece())
        REQUIRE(Bitboard{rules.board}.fits(rules.shapeOf(*piece), piece->at));
}

void collectLeaves(json::Value& value, std::vector<json::Value*>& leaves) {
    if (!value.isObject() && !value.isArray()) leaves.push_back(&value);
    for (json::Value& item : value.items()) collectLeaves(item, leaves);
    for (json::Member& member : value.members()) collectLeaves(member.value, leaves);
}

json::Value lieFor(const json::Value& truth, Random& random) {
    if (truth.isBoolean()) return truth.isFalse();
    if (truth.isString()) return phaseNames[random.below(phaseNames.size())];
    constexpr std::array<std::int64_t, 12> numbers{
        -INT64_MAX, -200, -1, 0, 1, 3, 8, 32, 200, 255, 1'000'000'000, INT64_MAX};
    return numbers[random.below(numbers.size())];
}

} // namespace

// Whole states are compared, so this also finds a member that `describe` leaves out.
TEST_CASE("a game that is saved and restored at any tick stays the same game") {
    std::uint64_t seed = 0;
    int lines = 0;
    for (const Rules& rules : withAnyOptions(rulesToSave(20), 40)) {
        ++seed;
        INFO(rules->name, ", seed ", seed);
        const EngineOptions options = quickOptions(seed);
        Engine unbroken{rules, options};
        Engine broken = unbroken;
        Monkey monkey{seed, 2};
        Random random{seed};
        for (int tick = 0; tick < 800; ++tick) {
            if (tick == 1 || random.below(60) == 0) {
                broken = resumed(rules, documentOf(broken), {.handling = options.handling});
                REQUIRE(stateOf(broken) == stateOf(unbroken));
            }
            if (random.below(20) == 0) Editor{broken}.changeRules(rules);
            const std::span<const Input> inputs = monkey.next();
            playRoughly(unbroken, inputs);
            playRoughly(broken, inputs);
        }
        REQUIRE(stateOf(broken) == stateOf(unbroken));
        lines += unbroken.lines();
    }
    CHECK(lines > 20);
}

TEST_CASE("a resumed game stands still for a countdown, and lets go of the keys") {
    const Rules rules = variant("classic");
    Rig rig{rules};
    rig.tick({press(Action::Left)});
    rig.wait(100);
    Engine engine = resumed(rules, documentOf(rig.engine, HeldKeys::Release), {.countdown = 50});
    Editor{rig.engine}.apply(release(Action::Left));
    for (int tick = 0; tick < 50; ++tick) {
        REQUIRE(engine.now() == tick - 50);
        REQUIRE(!engine.piece());
        if (tick == 20) CHECK(documentOf(engine) == documentOf(rig.engine));
        if (tick == 30) Editor{engine}.changeRules(rules);
        engine.tick();
    }
    CHECK(stateOf(engine) == stateOf(rig.engine));
}

TEST_CASE("a position opens under edited rules, and keeps what they have room for") {
    Rig rig{variant("guideline"), {.queue = "STJIJZLO"}};
    rig.tap(Action::Hold);
    rig.wait(999);
    const Rules edited =
        variant("guideline", R"("pieces": {"J": null}, "previews": 2, "clock": {"tick": "1f"})");
    const Engine engine = resumed(edited, documentOf(rig.engine));
    CHECK(queueText(*edited, positionOf(engine).queue) == "TIZLO");
    CHECK(engine.held() == edited->findPiece("S"));
    CHECK(stateOf(engine).holdUsed);
    CHECK(engine.now() == 60);
}

TEST_CASE("a position of any rules can be played on under any others") {
    const std::vector<Rules> all = rulesToSave(10);
    Monkey monkey{3, 2};
    for (const Rules& from : all) {
        Engine engine{from, quickOptions(1)};
        for (int tick = 0; tick < 300; ++tick) playRoughly(engine, monkey.next());
        const json::Value document = documentOf(engine);
        for (const Rules& to : all) checkPlayable(resumed(to, document));
    }
}

TEST_CASE("a state that lies is refused or mended, and the game goes on") {
    Random random{5};
    int refused = 0;
    int mended = 0;
    for (const Rules& rules : rulesToSave(5)) {
        Engine engine{rules, quickOptions(2)};
        Monkey monkey{4, 2};
        for (int tick = 0; tick < 150; ++tick) playRoughly(engine, monkey.next());
        const json::Value truth = documentOf(engine);
        for (int round = 0; round < 60; ++round) {
            json::Value document = truth;
            std::vector<json::Value*> leaves;
            collectLeaves(*document.find("exact"), leaves);
            for (int lie = 0; lie <= round % 4; ++lie) {
                json::Value& leaf = *leaves[random.below(static_cast<int>(leaves.size()))];
                leaf = lieFor(leaf, random);
            }
            json::Diagnostics diagnostics;
            const Position position = readPosition({document, diagnostics}, *rules);
            REQUIRE(diagnostics.hasErrors() == !position.exact);
            REQUIRE(position.score == engine.score());
            ++(position.exact ? mended : refused);
            checkPlayable(startFrom(rules, position));
        }
    }
    CHECK(refused > 100);
    CHECK(mended > 100);
}

} // namespace kickwell::test
