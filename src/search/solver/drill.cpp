#include "search/solver/drill.hpp"

#include "search/solver/verify_plan.hpp"

#include <algorithm>

namespace kickwell {
namespace {

constexpr int openingRows = 4;
constexpr std::size_t mostPiecesLeft = 4;
constexpr int playedTries = 4;
constexpr int carvedTries = 400;
constexpr std::uint64_t positionsPerTry = 60'000;

class DrillDealer {
public:
    DrillDealer(const std::shared_ptr<const Ruleset>& rules, const EngineOptions& options,
                const Overrides& overrides, CancelToken cancel)
        : rules_(rules), generator_(*rules, cancel), options_(options), overrides_(overrides),
          cancel_(cancel), random_(options.seed),
          piecesLeft_(std::min<std::size_t>(mostPiecesLeft, rules->previews + 1)) {}

    std::optional<Drill> deal() {
        for (int tries = 0; tries < playedTries + carvedTries; ++tries) {
            const std::optional<Position> position = tries < playedTries ? played() : carved();
            if (!position) continue;
            if (std::optional<Solution> solution = solve(*position))
                return Drill{*position, std::move(*solution)};
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Engine start(const Position& position) const {
        return readyToPlay(startFrom(rules_, position, options_, overrides_));
    }

    [[nodiscard]] std::optional<Solution> solve(const Position& position) const {
        SolveResult result = findPerfectClears(generator_, start(position),
                                               {.knownPieces = position.queue.size(),
                                                .maxPositions = positionsPerTry,
                                                .cancel = cancel_});
        cancel_.throwIfCancelled();
        if (result.solutions.empty()) return std::nullopt;
        return std::move(result.solutions.front());
    }

    /// A real opening: the first pieces of a perfect clear from an empty board.
    std::optional<Position> played() {
        Randomizer randomizer{*rules_, random_.next(), true};
        Position opening;
        for (int cells = 0; cells <= openingRows * rules_->scale * rules_->board.width;) {
            opening.queue.push_back(randomizer.next(*rules_));
            cells += static_cast<int>(rules_->pieces[opening.queue.back()].states[0].cells.size());
        }
        std::optional<Solution> solution = solve(opening);
        if (!solution) return std::nullopt;

        Engine game = start(opening);
        for (std::size_t step = 0; step + piecesLeft_ < solution->size(); ++step)
            if (!playStep(game, (*solution)[step])) return std::nullopt;
        Position position = positionOf(game);
        const std::size_t needed = piecesLeft_ + (position.hold ? 0 : 1);
        const std::size_t seen = rules_->previews + 1;
        position.queue.resize(std::min({position.queue.size(), needed, seen}));
        return Position{position.board, position.queue, position.hold};
    }

    /// Where those are too rare: full rows, with pieces lifted out of them from the top.
    std::optional<Position> carved() {
        const int scale = rules_->scale;
        const int mostBlocks = std::clamp(rules_->board.height / scale, 1, openingRows + 1);
        const int rows = std::min(scale * (1 + random_.below(mostBlocks)), rules_->board.rows());
        Board board{rules_->board};
        for (int y = 0; y < rows; ++y)
            for (int x = 0; x < rules_->board.width; ++x) board.set({x, y}, Block{});

        Randomizer randomizer{*rules_, random_.next(), true};
        std::vector<PieceId> queue(piecesLeft_);
        for (PieceId& id : queue) id = randomizer.next(*rules_);
        for (auto id = queue.rbegin(); id != queue.rend(); ++id)
            if (!liftPiece(*rules_, board, *id, rows, random_)) return std::nullopt;
        board.clearFullRows();
        return Position{board, queue};
    }

    std::shared_ptr<const Ruleset> rules_;
    MoveGenerator generator_;
    EngineOptions options_;
    Overrides overrides_;
    CancelToken cancel_;
    Random random_;
    std::size_t piecesLeft_;
};

} // namespace

std::optional<Piece> liftPiece(const Ruleset& rules, Board& board, PieceId id, int rows,
                               Random& random) {
    const std::vector<Shape>& states = rules.pieces[id].states;
    for (int tries = 0; tries < 20 * rules.board.width; ++tries) {
        const auto state = static_cast<std::uint8_t>(random.below(static_cast<int>(states.size())));
        const Shape& shape = states[state];
        const Point low{random.below(rules.board.width), random.below(rows)};
        const Point at = low - Point{low.x % shape.scale, low.y % shape.scale} - shape.low;
        const auto isLoose = [&](Point cell) {
            const Bitboard& stack = board.bits();
            const Point above = at + cell + oneUp;
            const bool isCovered = stack.contains(above) && stack.isFilled(above) &&
                                   std::ranges::count(shape.cells, cell + oneUp) == 0;
            return stack.contains(at + cell) && stack.isFilled(at + cell) && !isCovered;
        };
        if (!std::ranges::all_of(shape.cells, isLoose)) continue;
        for (const Point cell : shape.cells) board.set(at + cell, std::nullopt);
        return Piece{id, state, at};
    }
    return std::nullopt;
}

std::optional<Drill> dealDrill(const std::shared_ptr<const Ruleset>& rules,
                               const EngineOptions& options, const Overrides& overrides,
                               CancelToken cancel) {
    return DrillDealer{rules, options, overrides, cancel}.deal();
}

bool isHopeless(const Engine& game, std::size_t pieces, CancelToken cancel) {
    const Engine ready = readyToPlay(game);
    const std::size_t needed = pieces + (ready.rules().hold == HoldRule::Off ? 0 : 1);
    if (ready.previews().size() + 1 < needed) return false;
    const SolveResult result = findPerfectClears(
        MoveGenerator{ready.rules(), cancel}, ready,
        {.knownPieces = needed, .maxPositions = positionsPerTry, .cancel = cancel});
    return result.complete && !result.hasUnplayable &&
           (result.solutions.empty() || result.solutions.front().size() > pieces);
}

} // namespace kickwell
