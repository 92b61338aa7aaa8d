#include "app/screens/practice/practice_room.hpp"

#include "app/render/words.hpp"
#include "bot/bot_files.hpp"
#include "bot/search_move_source.hpp"
#include "search/solver/verify_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds drillPause{1200};

// A retry then deals the same pieces under every randomizer.
constexpr Overrides practiceOverrides{.gravity = false, .samePieces = true};

} // namespace

PracticeRoom::PracticeRoom(const Engine& start, const Handling& handling, std::uint64_t seed)
    : game_(start, handling), seeds_(seed) {}

Engine PracticeRoom::newEngine(std::shared_ptr<const Ruleset> rules, std::uint64_t seed,
                               const Position& position) {
    return startFrom(std::move(rules), position, {.seed = seed}, practiceOverrides);
}

std::optional<FinesseVerdict> PracticeRoom::tick(const SeatInputs& inputs) {
    std::optional<FinesseVerdict> verdict = game_.tick(inputs, isTraining_);
    for (const Event& event : eventsOf(engine())) {
        if (event.kind == EventKind::Locked) noteLock(event.lock.perfectClear);
        if (event.kind == EventKind::Held && wantsHint_) askForHint();
    }
    if (std::ranges::count(eventsOf(engine()), EventKind::Locked, &Event::kind) > 0)
        followPlayInBook();
    if (verdict && verdict->isFault()) {
        forgetAdvice();
        advice_ = isTraining_ ? retakeNote(engine(), *verdict) : faultNote(*verdict);
    }
    if (verdict && verdict->kind == FinesseVerdict::Kind::TooComplex && isTraining_)
        advice_ = Note{"Finesse: not judged", "These rules give the piece too many ways to move."};
    if (drill_ && drill_->stage() == DrillRun::Stage::Cleared && --clearLingers_ <= 0)
        dealOpening();
    return verdict;
}

void PracticeRoom::noteLock(bool isPerfectClear) {
    forgetAdvice();
    if (drill_) drill_->noteLock(isPerfectClear, stateOf(engine()).progress.pieces);
    if (drill_ && drill_->stage() == DrillRun::Stage::Trying) judgeTry();
    if (!isPerfectClear) return;
    if (guide_) advice_ = Note{"Perfect clear", "The board is empty.", Note::Tone::Good};
    guide_.reset();
    clearLingers_ = ticksIn(engine().rules(), drillPause);
}

void PracticeRoom::judgeTry() {
    const auto left =
        static_cast<std::size_t>(drill_->pieces() - stateOf(engine()).progress.pieces);
    hopelessness_.start(
        [game = engine(), left](CancelToken cancel) { return isHopeless(game, left, cancel); });
}

void PracticeRoom::update() {
    if (hopelessness_.take().value_or(false) && drill_) drill_->loseHope();
    if (const auto choice = hint_.take()) {
        advice_ = *choice ? placementNote("Hint", engine().rules(), **choice)
                          : Note{"No hint", "The bot finds no way to lock this piece in time.",
                                 Note::Tone::Bad};
    }
    if (auto found = solver_.take()) {
        guide_ = std::move(found->guide);
        if (guide_)
            game_.restartPiece();
        else
            advice_ = noClearNote(found->hasUnplayable);
    }
    if (const auto dealt = dealer_.take()) takeOpening(*dealt);
    chance_.follow(engine());
}

std::optional<Note> PracticeRoom::solverNote() const {
    if (solver_.isRunning()) return solvingNote(solverRows_, solverPercent_);
    if (!guide_) return std::nullopt;
    const std::optional<std::size_t> index = guide_->stepAt(engine());
    if (!index) return Note{"Off the solution", "Undo to come back to it.", Note::Tone::Bad};
    const SolutionStep& step = guide_->steps()[*index];
    const std::optional<Piece> piece = engine().piece();
    const bool holds =
        (step.hold && game_.holds() % 2 == 0) || (piece && piece->id != step.placement.piece.id);
    Note note =
        placementNote(fmt::format("Perfect clear: {step} of {steps}", fmt::arg("step", *index + 1),
                                  fmt::arg("steps", guide_->steps().size())),
                      engine().rules(), {holds, step.placement});
    if (guide_->looksAhead() && index == 0U)
        note.text = fmt::format("{instruction} It counts on pieces not yet in view.",
                                fmt::arg("instruction", note.text));
    return note;
}

std::vector<Note> PracticeRoom::notes() const {
    std::vector<Note> notes;
    if (const std::optional<GameOver> over = engine().over())
        notes.push_back({std::string{gameOverTitle(*over)}, "Undo, retry, or start a new game.",
                         Note::Tone::Bad});
    if (advice_) notes.push_back(*advice_);
    if (std::optional<Note> note = solverNote()) notes.push_back(std::move(*note));
    if (chance_.isOn()) notes.push_back(chance_.note());
    if (drill_) notes.push_back(drillNote(*drill_));
    if (book_) {
        notes.push_back({fmt::format("Page {page} of {pages}", fmt::arg("page", book_->open + 1),
                                     fmt::arg("pages", book_->pages.size())),
                         book_->comment()});
        if (book_->shows(book_->open, stateOf(engine()).board.bits()))
            notes.back().cells = book_->pieceCells();
    }
    return notes;
}

void PracticeRoom::forgetAdvice() {
    hint_.cancel();
    solver_.cancel();
    hopelessness_.cancel();
    advice_.reset();
    wantsHint_ = false;
}

void PracticeRoom::leavePlans() {
    forgetAdvice();
    dealer_.cancel();
    guide_.reset();
    drill_.reset();
}

void PracticeRoom::takeHelp() {
    forgetAdvice();
    if (drill_) drill_->takeHelp();
}

bool PracticeRoom::isAtOpening() const { return drill_ && stateOf(engine()).progress.pieces == 0; }

void PracticeRoom::undo() {
    // Undo stops at an opening, or the drill would be judging another board.
    if (isAtOpening()) {
        retry();
        return;
    }
    takeHelp();
    game_.undo();
    findStackInBook();
}

void PracticeRoom::redo() {
    takeHelp();
    game_.redo();
    findStackInBook();
}

void PracticeRoom::retry() {
    if (!isAtOpening() || game_.holds() > 0) takeHelp();
    game_.retry();
    findStackInBook();
}

void PracticeRoom::newGame() {
    if (drill_) {
        dealOpening();
        return;
    }
    leavePlans();
    book_.reset();
    game_.begin(newEngine(sharedRulesOf(engine()), seeds_.next()));
}

void PracticeRoom::setBoard(const Board& board, bool continues) {
    leavePlans();
    game_.setBoard(board, continues);
}

void PracticeRoom::setPieces(std::vector<PieceId> queue, std::optional<PieceId> hold) {
    leavePlans();
    game_.setPieces(std::move(queue), hold);
}

void PracticeRoom::changeRules(std::shared_ptr<const Ruleset> rules) {
    leavePlans();
    game_.changeRules(std::move(rules));
}

void PracticeRoom::toggleGravity() { game_.setGravity(!game_.hasGravity()); }

void PracticeRoom::askForHint() {
    takeHelp();
    guide_.reset();
    hint_.start([game = readyToPlay(engine()), weights = bot::shippedWeights()](
                    CancelToken cancel) { return bot::hintFor(game, weights, {}, cancel); });
    wantsHint_ = true;
}

void PracticeRoom::toggleSolver() {
    const bool wasInUse = usesSolver();
    takeHelp();
    guide_.reset();
    if (wasInUse) return;
    game_.restartPiece();
    solverRows_ = 0;
    solver_.start([this, game = engine()](CancelToken cancel) {
        return ClearGuide::find(game,
                                {.cancel = cancel, .onProgress = [this](int rows, double done) {
                                     solverPercent_ = static_cast<int>(done * 100);
                                     solverRows_ = rows;
                                 }});
    });
}

void PracticeRoom::playStep() {
    const std::optional<std::size_t> index = guide_ ? guide_->stepAt(engine()) : std::nullopt;
    if (!index) return;
    if (game_.play(guide_->steps()[*index])) {
        noteLock(stateOf(engine()).board.bits().stackHeight() == 0);
        followPlayInBook();
    } else {
        advice_ = Note{"That step is out of reach",
                       "Hold or gravity is not as planned. Solve again.", Note::Tone::Bad};
    }
}

void PracticeRoom::toggleChance() {
    if (chance_.isOn()) {
        chance_.turnOff();
        return;
    }
    takeHelp();
    chance_.turnOn(engine());
}

void PracticeRoom::toggleDrill() {
    const bool wasDrilling = drill_.has_value();
    leavePlans();
    if (wasDrilling) return;
    book_.reset();
    drill_.emplace();
    dealOpening();
}

void PracticeRoom::dealOpening() {
    drill_->askForNext();
    drillSeed_ = seeds_.next();
    Overrides overrides = practiceOverrides;
    overrides.gravity = game_.hasGravity();
    dealer_.start(
        [rules = sharedRulesOf(engine()), seed = drillSeed_, overrides](CancelToken cancel) {
            return dealDrill(rules, {.seed = seed}, overrides, cancel);
        });
}

void PracticeRoom::takeOpening(const std::optional<Drill>& dealt) {
    forgetAdvice();
    guide_.reset();
    chance_.turnOff();
    if (!dealt || !drill_) {
        drill_.reset();
        advice_ = Note{"No drill", "No opening that can be cleared was found for these rules.",
                       Note::Tone::Bad};
        return;
    }
    game_.begin(newEngine(sharedRulesOf(engine()), drillSeed_, dealt->position));
    drill_->open(static_cast<int>(dealt->solution.size()));
}

void PracticeRoom::openPage(const FumenBook& book, std::size_t page) {
    const Position position = book.positionAt(engine().rules(), page);
    leavePlans();
    game_.begin(newEngine(sharedRulesOf(engine()), seeds_.next(), position));
}

void PracticeRoom::followPlayInBook() {
    const Bitboard& stack = stateOf(engine()).board.bits();
    const std::optional<std::size_t> next = book_ ? book_->pageAfterPlaying(stack) : std::nullopt;
    if (!next) return;
    try {
        if (book_->startsAnew(*next, stack)) openPage(*book_, *next);
        book_->open = *next;
    } catch (const fumen::Error& error) {
        advice_ = Note{"The next page cannot be opened", error.what(), Note::Tone::Bad};
    }
}

void PracticeRoom::findStackInBook() {
    if (book_) book_->turnTo(stateOf(engine()).board.bits());
}

void PracticeRoom::paste(std::string_view text) {
    FumenBook book{fumen::decode(text)};
    openPage(book, 0);
    book_ = std::move(book);
}

bool PracticeRoom::hasPage(int step) const {
    if (chance_.isOn()) return chance_.hasPage(step);
    return book_ && book_->open + step < book_->pages.size();
}

void PracticeRoom::turnPage(int step) {
    chance_.turnPage(step);
    if (chance_.isOn() || !book_ || !hasPage(step)) return;
    openPage(*book_, book_->open + step);
    book_->open += step;
}

std::string PracticeRoom::positionAsFumen() const {
    return fumen::encode(std::array{fumen::pageOf(engine().rules(), positionOf(engine()))});
}

std::string PracticeRoom::gameAsFumen() const {
    std::vector<fumen::Page> pages = fumen::pagesOf(engine().rules(), game_.moves());
    // The moves alone would leave out the queue, and any painting since the last of them.
    pages.back() = fumen::pageOf(engine().rules(), positionOf(engine()));
    return fumen::encode(pages);
}

} // namespace kickwell::app
