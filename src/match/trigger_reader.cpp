#include "match/counters.hpp"
#include "match/mode_reader.hpp"

namespace kickwell {
namespace {

using On = Trigger::On;

constexpr std::array<json::Keyword<On>, 7> occasionWords{{{"lock", On::Lock},
                                                          {"clear", On::Clear},
                                                          {"goal", On::Goal},
                                                          {"start", On::Start},
                                                          {"section", On::Section},
                                                          {"hold", On::Hold},
                                                          {"top_out", On::TopOut}}};

bool asksForNoLines(const Trigger& trigger) {
    const auto isNone = [](const Condition::Range& range) {
        return range.max && !range.max->of && range.max->number <= 0;
    };
    return std::ranges::any_of(trigger.required, [&isNone](const Condition& condition) {
        return condition.quantity == Fact::Cleared &&
               std::ranges::all_of(condition.alternatives, isNone);
    });
}

bool timesLockedPiece(const Trigger& trigger) {
    return followsLock(trigger.on) &&
           std::ranges::count(trigger.quantitiesRead(), Quantity{Counter::PieceTime}) > 0;
}

/// Whether "if" asks for one value of a quantity, from 1 to `most`.
bool asksForExactly(const Trigger& trigger, Quantity quantity, std::int64_t most) {
    const auto isExact = [most](const Condition::Range& range) {
        return range.min && range.max && !range.min->of && !range.max->of &&
               range.min->number == range.max->number && range.min->number >= 1 &&
               range.min->number <= most;
    };
    return std::ranges::any_of(trigger.required, [&](const Condition& condition) {
        return condition.quantity == quantity &&
               std::ranges::all_of(condition.alternatives, isExact);
    });
}

void warnOfLikelySlips(json::Object& keys, const Trigger& trigger) {
    constexpr int usualMostCleared = 4;
    if (trigger.on == On::Clear && asksForNoLines(trigger))
        keys["on"].warning(R"(a "clear" always has lines, so "cleared": 0 never holds; )"
                           R"(write "on": "lock")");
    if (timesLockedPiece(trigger))
        keys["on"].warning(
            R"(after a lock, "piece_time" is that of the next piece; keep it in a tally, )"
            R"(with {"on": {"every": "1f"}, "set": ...} after this trigger)");
    if (!followsLock(trigger.on)) return;
    if (asksForExactly(trigger, Counter::Lines, usualMostCleared))
        keys["if"].warning(R"("lines" counts those of the whole game; for those of this lock )"
                           R"(write "cleared", and for a total write {"min": ...})");
    if (asksForExactly(trigger, Counter::Time, limits::maxTally))
        keys["if"].warning(R"(this holds only if a piece locks in that very millisecond; write )"
                           R"("time": {"min": ...} or {"max": ...})");
}

/// Returns whether the occasion is a counter, which only a condition can test.
bool pointToConditions(const json::Field& field, const Mode& mode) {
    // A counter or a tally may be named like one of the occasion's own keys.
    static constexpr std::array<std::string_view, 6> ownKeys{
        "level", "time", "every", "every_pieces", "faster_by", "down_to"};
    const auto isCounter = [&mode](const json::Member& member) {
        return member.key == "every_lines" ||
               (std::ranges::count(ownKeys, member.key) == 0 && quantityNamed(member.key, mode));
    };
    if (std::ranges::none_of(field.value().members(), isCounter)) return false;
    field.error(R"(a counter sets nothing off; test it after each lock, as in "on": "lock", )"
                R"("if": {"lines": {"min": 10}}, "once": true, or to repeat, count in a tally)");
    return true;
}

} // namespace

namespace options {
namespace {

void describeTrigger(OptionList<Trigger>& option) {
    using R = Trigger;
    Syntax occasions;
    for (const auto& word : occasionWords) occasions.push_back(literal(word.name));
    Syntax moves;
    for (const auto& word : moveWords) moves.push_back(literal(word.name));
    const Syntax conditions{other("#/definitions/conditions", "conditions")};
    const Syntax amount{other("#/definitions/amount", "amount")};
    const Syntax changes{other("#/definitions/changes", "amounts by tally")};
    const Syntax name{{.type = Form::Type::Text}};
    option
        .byHand("on", occasions + other("#/definitions/occasion", "an object"), "What sets it off.")
        .required();
    option.byHand("if", conditions, "It acts only if all of these hold.");
    option.byHand("unless", conditions, "It does not act if all of these hold.");
    option("once", &R::once, Flag{}, "It acts only the first time.");
    option.byHand("set", changes, "Sets tallies, `lives`, `score` or `level`.");
    option.byHand("add", changes, "Adds to them.");
    option.byHand("subtract", changes, "Takes from them, down to 0.");
    option.byHand("multiply", changes, "Multiplies them.");
    option.byHand("divide", changes,
                  "Divides them, and drops the remainder. Dividing by 0 gives 0.");
    option.byHand("grade", name,
                  "Awards one of the mode's `grades`, or the `next`. A grade is never lowered.");
    option.byHand("attack", amount,
                  "Rows of attack, which cancel waiting garbage and go to an opponent as a clear's "
                  "do. Only a lock can attack.");
    option.byHand("garbage", amount, "Rows that wait, as an attack's do.");
    option
        .byHand("delay", amount,
                "How long the rows of `garbage` wait at least: a duration, or an amount in "
                "milliseconds.")
        .byDefault("the ruleset's");
    option.byHand("rise", amount, "Rows that rise at once.");
    option("holes", &R::holes, HoleShapes{}, "What the rows of `rise` look like.");
    option.byHand("hole", amount,
                  "The column of the hole in the rows of `garbage` and `rise`, from 0.");
    option.byHand("queue",
                  {other("#/definitions/queues", R"(as in a scenario, or `{"random": [...]}`)")},
                  "The pieces that come next, in place of those in the previews; with `random`, "
                  "one of several queues. The randomizer then starts afresh. A stage with a queue "
                  "of its own ignores it.");
    option.byHand("move", moves,
                  "Moves the piece in play as that key would, where the rules have it. `lock` "
                  "drops and locks it under any rules.");
    option.byHand("phase", name + literal(false),
                  "Begins a phase when the triggers have run, or with `false` leaves it.");
    option("text", &R::text, Label{200}, "Shown to the player.");
    option("end", &R::end,
           Choice<Outcome>{
               {"win", Outcome::Won}, {"lose", Outcome::Lost}, {false, Outcome::Unfinished}},
           "Ends the game, or the stage.");
}

} // namespace

const OptionList<Trigger>& triggerRows() {
    static const OptionList<Trigger> rows(describeTrigger);
    return rows;
}

Syntax HoleShapes::syntax() {
    return {literal("cheese"), literal("copy"),
            other("#/definitions/holes", "an object or a grid")};
}

void HoleShapes::read(const json::Field& field, Holes& holes, const Ruleset& /*rules*/) {
    using Kind = Holes::Kind;
    if (field.value().isArray()) {
        holes = {.kind = Kind::Pattern, .pattern = readRowPattern(field)};
        if (holes.pattern.width == 0) field.expected(R"(at least one row, such as ["XXXX.XXXXX"])");
    } else if (field.value().isObject()) {
        field.object([&](json::Object& keys) {
            const bool isMessy = static_cast<bool>(keys["messiness"]);
            if (isMessy == static_cast<bool>(keys["fill"]))
                field.error(R"(give either "messiness" or "fill", as a percentage)");
            holes.kind = isMessy ? Kind::Messy : Kind::Scattered;
            keys["messiness"].read(holes.percent, 0, 100);
            keys["fill"].read(holes.percent, 1, 99);
        });
    } else {
        field.read(holes.kind, {{"cheese", Kind::Cheese}, {"copy", Kind::Copy}});
    }
}

std::string HoleShapes::spell(const Holes& holes) {
    return spellList({options::spell(holes.kind), options::spell(holes.percent),
                      options::spell(holes.pattern.width), options::spell(holes.pattern.rows)});
}

} // namespace options

std::vector<Trigger> ModeReader::readTriggers(const json::Field& field, bool isOfPhase) {
    std::vector<Trigger> triggers;
    for (const json::Field& item : itemsOrOff(field, limits::maxTriggers)) {
        item.object([&](json::Object& keys) {
            Trigger& trigger = triggers.emplace_back();
            options::triggerRows().read(keys, trigger, Ruleset{});
            readOccasion(keys["on"].required(), trigger);
            trigger.required = readConditions(keys["if"]);
            trigger.unless = readConditions(keys["unless"]);
            readActions(keys, trigger);
            warnOfLikelySlips(keys, trigger);
            if (trigger.on != On::Start) return;
            if (isOfPhase)
                keys["on"].error(R"(no action sets off a trigger, so a phase has no "start"; put )"
                                 R"(these actions in the trigger that begins it)");
            if (trigger.move)
                keys["move"].error("no piece is in play at the start; choose another occasion");
            if (trigger.end != Outcome::Unfinished)
                keys["end"].error("a game cannot end as it starts; choose another occasion");
        });
    }
    return triggers;
}

void ModeReader::readOccasion(const json::Field& field, Trigger& trigger) {
    if (!field.value().isObject()) {
        const std::string& word = field.value().text();
        if (word == "level" || word == "level_up" || word == "every" || word == "time" ||
            word == "every_pieces")
            field.expected(R"(an object here, such as {"level": 500} or {"every": "5s"})");
        else
            trigger.on = field.keyword<On>(occasionWords).value_or(On::Lock);
        return;
    }
    if (pointToConditions(field, *mode_)) return;
    field.object([&](json::Object& keys) {
        int given = 0;
        for (const auto& [key, on] : {json::Keyword<On>{"level", On::Level},
                                      {"every_pieces", On::EveryPieces},
                                      {"every", On::Every},
                                      {"time", On::Time}}) {
            if (!keys[key]) continue;
            ++given;
            trigger.on = on;
            if (trigger.isTimed())
                trigger.interval = readTime(keys[key], false).value_or(trigger.interval);
            else
                keys[key].read(trigger.number, 1, limits::maxLevel);
        }
        if (given != 1)
            field.error(R"(give exactly one of "level", "every", "every_pieces" and "time")");
        readPace(keys, trigger);
    });
}

void ModeReader::readPace(json::Object& keys, Trigger& trigger) {
    const json::Field fasterBy = keys["faster_by"];
    const json::Field downTo = keys["down_to"];
    trigger.fasterBy = readTime(fasterBy, true).value_or(trigger.fasterBy);
    const std::chrono::nanoseconds shortest = readTime(downTo, false).value_or(trigger.interval);
    trigger.downTo = std::min(trigger.interval, shortest);
    if ((fasterBy || downTo) && !(fasterBy && downTo && keys["every"]))
        keys.field().error(R"(a pace that quickens needs "every", "faster_by" and "down_to")");
    else if (shortest > trigger.interval)
        downTo.warning(R"(this is longer than "every", so the pace never quickens; shorten it)");
}

} // namespace kickwell
