#include "search/solver/pattern.hpp"

#include "base/plural.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <numeric>
#include <set>

namespace kickwell {
namespace {

using PieceSet = std::bitset<limits::maxPieces>;

std::vector<PieceId> listOf(const PieceSet& set) {
    std::vector<PieceId> pieces;
    for (std::size_t id = 0; id < set.size(); ++id)
        if (set[id]) pieces.push_back(static_cast<PieceId>(id));
    return pieces;
}

std::size_t lengthOf(const Pattern::Alternative& elements) {
    std::size_t length = 0;
    for (const Pattern::Element& element : elements) length += element.count;
    return length;
}

class PatternParser {
public:
    PatternParser(const Ruleset& rules, std::string_view text) : rules_(&rules), text_(text) {
        for (std::size_t id = 0; id < rules.pieces.size(); ++id) {
            const std::string& name = rules.pieces[id].name;
            all_.set(id);
            byKey_.emplace(nameKey(name), static_cast<PieceId>(id));
            nameLengths_.insert(countCharacters(name));
        }
    }

    std::vector<Pattern::Alternative> parse() {
        std::vector<Pattern::Alternative> alternatives;
        do {
            skip(blanks);
            const std::size_t start = at_;
            Pattern::Alternative elements = take("#Q=") ? readQuiz() : readElements();
            if (take("#")) at_ = std::min(text_.find('\n', at_), text_.size());
            if (elements.empty()) continue;
            if (!alternatives.empty() && lengthOf(elements) != lengthOf(alternatives.front()))
                fail(start, fmt::format("alternatives must be equally long, but the first has a "
                                        "length of {first} and this one of {length}",
                                        fmt::arg("first", lengthOf(alternatives.front())),
                                        fmt::arg("length", lengthOf(elements))));
            alternatives.push_back(std::move(elements));
        } while (take(";") || take("\n"));
        if (alternatives.empty()) fail(at_, "it has no pieces; write them as in *p4");
        return alternatives;
    }

private:
    static constexpr std::string_view blanks = " \t\r";
    static constexpr std::string_view separators = ", \t\r";

    [[noreturn]] void fail(std::size_t offset, std::string_view cause) const {
        const std::string_view before = text_.substr(0, offset);
        const char* message = text_.find('\n') == std::string_view::npos
                                  ? "column {column} of the pattern: {cause}"
                                  : "line {line}, column {column} of the pattern: {cause}";
        const std::size_t column = countCharacters(before.substr(before.rfind('\n') + 1)) + 1;
        throw PatternError(fmt::format(fmt::runtime(message),
                                       fmt::arg("line", std::ranges::count(before, '\n') + 1),
                                       fmt::arg("column", column), fmt::arg("cause", cause)));
    }

    [[nodiscard]] bool isAt(std::string_view anyOf, std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() &&
               anyOf.find(text_[at_ + ahead]) != std::string_view::npos;
    }
    [[nodiscard]] bool isAtEnd() const { return at_ == text_.size() || isAt(";\n#"); }

    void skip(std::string_view anyOf) {
        while (isAt(anyOf)) ++at_;
    }

    bool take(std::string_view token) {
        if (!text_.substr(at_).starts_with(token)) return false;
        at_ += token.size();
        return true;
    }

    Pattern::Alternative readElements() {
        Pattern::Alternative elements;
        for (skip(separators); !isAtEnd(); skip(separators)) elements.push_back(readElement());
        return elements;
    }

    /// `[hold](current)next`, in which either bracket may be empty.
    Pattern::Alternative readQuiz() {
        Pattern::Alternative elements;
        for (const std::string_view brackets : {"[]", "()"}) {
            const bool opens = take(brackets.substr(0, 1));
            if (opens && !isAt(brackets) && !isAtEnd()) elements.push_back({{readPiece()}});
            if (!opens || !take(brackets.substr(1)))
                fail(at_, "a quiz is written #Q=[hold](current)next");
        }
        for (skip(blanks); !isAtEnd(); skip(blanks)) elements.push_back({{readPiece()}});
        return elements;
    }

    Pattern::Element readElement() {
        if (!isAt("*[")) return {{readPiece()}};
        Pattern::Element element{listOf(take("*") ? all_ : readSet())};
        if (take("!"))
            element.count = element.pieces.size();
        else if (isAt("pP") && isAt("0123456789", 1))
            element.count = readCount(element.pieces.size());
        else if (isAt("pP") && !pieceAhead())
            fail(at_ + 1, "a number must follow the p, as in *p4");
        return element;
    }

    std::size_t readCount(std::size_t most) {
        const std::size_t start = ++at_;
        std::size_t count = 0;
        for (; isAt("0123456789"); ++at_)
            count = std::min(count * 10 + (text_[at_] - '0'), most + 1);
        if (count == 0 || count > most)
            fail(start,
                 fmt::format("the number after p must be from 1 to {most}, the size of the set",
                             fmt::arg("most", most)));
        return count;
    }

    PieceSet readSet() {
        const std::size_t start = at_++;
        skip(blanks);
        const bool isInverse = take("^");
        PieceSet set;
        for (skip(separators); !take("]"); skip(separators)) {
            if (isAtEnd() || isAt("[")) fail(start, "this [ is never closed; end the set with ]");
            const std::size_t place = at_;
            const PieceId id = readPiece();
            if (set[id])
                fail(place, fmt::format("the piece {piece} is in this set twice",
                                        fmt::arg("piece", inQuotes(rules_->pieces[id].name))));
            set.set(id);
        }
        if (isInverse) set = all_ & ~set;
        if (set.none()) fail(start, "this set has no pieces");
        return set;
    }

    [[nodiscard]] std::optional<PieceId> pieceNamed(std::string_view name) const {
        if (const auto exact = rules_->findPiece(name)) return exact;
        const auto found = byKey_.find(nameKey(name));
        return found == byKey_.end() ? std::nullopt : std::optional{found->second};
    }

    /// The piece with the longest name that comes next, and the bytes that it takes.
    [[nodiscard]] std::optional<std::pair<PieceId, std::size_t>> pieceAhead() const {
        for (const std::size_t length : nameLengths_) {
            const std::string_view name = characters(text_.substr(at_, 4 * length), 0, length);
            if (const auto id = pieceNamed(name)) return std::pair{*id, name.size()};
        }
        return std::nullopt;
    }

    PieceId readPiece() {
        if (const auto found = pieceAhead()) {
            at_ += found->second;
            return found->first;
        }
        if (isAt("\"")) return readQuotedPiece();
        if (isAt("!") || (isAt("pP") && isAt("0123456789", 1)))
            fail(at_, "p and ! can only follow a set or *, as in [SZ]p2");
        if (isAt("]")) fail(at_, "this ] closes no set");
        failOnName(characters(text_.substr(at_), 0, 1));
    }

    PieceId readQuotedPiece() {
        const std::size_t end = text_.find('"', at_ + 1);
        if (end == std::string_view::npos) fail(at_, "this quotation mark is never closed");
        const std::string_view name = text_.substr(at_ + 1, end - at_ - 1);
        const std::optional<PieceId> id = pieceNamed(name);
        if (!id) failOnName(name);
        at_ = end + 1;
        return *id;
    }

    [[noreturn]] void failOnName(std::string_view name) const {
        std::vector<std::string> names;
        names.reserve(rules_->pieces.size());
        for (const PieceType& type : rules_->pieces) names.push_back(type.name);
        fail(at_, printable(fmt::format("unknown piece {piece}; use {names}",
                                        fmt::arg("piece", inQuotes(name)),
                                        fmt::arg("names", alternatives(names)))));
    }

    const Ruleset* rules_;
    std::string_view text_;
    std::size_t at_ = 0;
    PieceSet all_;
    std::map<std::string, PieceId> byKey_;
    std::set<std::size_t, std::greater<>> nameLengths_;
};

/// One place of a queue, and how many before it were drawn from the same element.
struct Draw {
    const std::vector<PieceId>* pieces;
    std::size_t earlier;
};

std::vector<Draw> drawsOf(const Pattern::Alternative& elements, std::size_t depth) {
    std::vector<Draw> draws;
    for (const Pattern::Element& element : elements)
        for (std::size_t n = 0; n < element.count && draws.size() < depth; ++n)
            draws.push_back({&element.pieces, n});
    return draws;
}

/// Stops counting soon after the limit.
std::size_t countQueues(std::span<const Draw> draws) {
    std::size_t count = 1;
    for (const Draw& draw : draws)
        count = std::min(count * (draw.pieces->size() - draw.earlier), QueueList::maxQueues + 1);
    return count;
}

void expand(std::span<const Draw> draws, std::vector<PieceId>& queue, QueueList& queues) {
    if (queue.size() == draws.size()) {
        queues.add(queue);
        return;
    }
    const Draw& draw = draws[queue.size()];
    for (const PieceId id : *draw.pieces) {
        if (std::ranges::count(std::span{queue}.last(draw.earlier), id) > 0) continue;
        queue.push_back(id);
        expand(draws, queue, queues);
        queue.pop_back();
    }
}

QueueList sortedWithoutRepeats(const QueueList& queues) {
    QueueNumbers order(queues.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, std::ranges::lexicographical_compare,
                      [&](std::uint32_t number) { return queues[number]; });
    QueueList sorted{queues.length()};
    for (std::size_t place = 0; place < order.size(); ++place)
        if (place == 0 || !std::ranges::equal(queues[order[place]], queues[order[place - 1]]))
            sorted.add(queues[order[place]]);
    return sorted;
}

} // namespace

Pattern::Pattern(const Ruleset& rules, std::string_view text) {
    if (text.size() > maxBytes)
        throw PatternError(fmt::format("the pattern is longer than the limit of {limit} bytes",
                                       fmt::arg("limit", groupedDigits(maxBytes))));
    alternatives_ = PatternParser{rules, text}.parse();
}

std::size_t Pattern::length() const { return lengthOf(alternatives_.front()); }

std::vector<PieceId> Pattern::pieces() const {
    PieceSet set;
    for (const Alternative& elements : alternatives_)
        for (const Element& element : elements)
            for (const PieceId id : element.pieces) set.set(id);
    return listOf(set);
}

void Pattern::prepend(PieceId id) {
    for (Alternative& elements : alternatives_) elements.insert(elements.begin(), {{id}});
}

QueueList Pattern::queues(std::size_t depth) const {
    depth = std::clamp<std::size_t>(depth, 1, length());
    if (depth > QueueList::maxLength)
        throw PatternError(
            fmt::format("this needs {depth} pieces of each queue, and the limit is {limit}",
                        fmt::arg("depth", depth), fmt::arg("limit", QueueList::maxLength)));
    std::size_t count = 0;
    for (const Alternative& elements : alternatives_)
        count += countQueues(drawsOf(elements, depth));
    if (count > QueueList::maxQueues)
        throw PatternError(fmt::format(
            "the first {depth} pieces of this pattern make more than the limit of {limit} queues; "
            "name some of them",
            fmt::arg("depth", depth), fmt::arg("limit", groupedDigits(QueueList::maxQueues))));

    QueueList list{depth};
    std::vector<PieceId> queue;
    for (const Alternative& elements : alternatives_) expand(drawsOf(elements, depth), queue, list);
    if (alternatives_.size() > 1) return sortedWithoutRepeats(list);
    return list;
}

} // namespace kickwell
