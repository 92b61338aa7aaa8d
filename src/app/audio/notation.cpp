#include "app/audio/notation.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>

namespace kickwell::app::sound {

namespace {

constexpr std::ptrdiff_t maxChordNotes = 8;

std::optional<int> parsePitch(std::string_view name) {
    constexpr std::array semitones{9, 11, 0, 2, 4, 5, 7};
    if (name.size() < 2 || name.back() < '0' || name.back() > '9') return std::nullopt;
    const std::size_t letter = std::string_view("ABCDEFGabcdefg").find(name.front());
    const std::string_view accidental = name.substr(1, name.size() - 2);
    const int raised = static_cast<int>(accidental == "#" || accidental == "♯") -
                       static_cast<int>(accidental == "b" || accidental == "♭");
    if (letter == std::string_view::npos || (raised == 0 && !accidental.empty()))
        return std::nullopt;
    return (12 * (name.back() - '0' + 1)) + semitones[letter % semitones.size()] + raised;
}

/// Word processors turn a hyphen that stands alone into a dash.
bool isRest(std::string_view word) { return word == "-" || word == "–" || word == "—"; }

/// Cuts `mark` and the number after it off `word`. The number is 1 if there is no such mark.
std::optional<double> takeNumber(std::string_view& word, char mark, double min, double max) {
    const std::size_t at = word.find(mark);
    if (at == std::string_view::npos) return 1;
    const auto number = json::Decimal::parse(word.substr(at + 1));
    word = word.substr(0, at);
    if (!number || number->toDouble() < min || number->toDouble() > max) return std::nullopt;
    return number->toDouble();
}

/// Adds a note, a chord or a rest to `pattern`, or says what is wrong with it.
std::optional<std::string> addWord(Pattern& pattern, std::string_view word) {
    const auto strength = takeNumber(word, '@', 0, 2);
    if (!strength) return "the strength, after \"@\" at the very end, must be from 0 to 2";
    const auto length = takeNumber(word, ':', 0.125, 256);
    if (!length) return "the length, after \":\", must be from 0.125 to 256 steps";
    if (std::ranges::count(word, '+') >= maxChordNotes)
        return fmt::format("a chord has at most {limit} notes", fmt::arg("limit", maxChordNotes));

    for (std::size_t at = 0; !isRest(word) && at <= word.size();) {
        const std::string_view name = word.substr(at, word.find('+', at) - at);
        const auto pitch = parsePitch(name);
        if (!pitch)
            return "a note is a letter from A to G, perhaps # or b, and an octave from 0 to 9, "
                   "as in \"G#4\"; a rest is \"-\"";
        pattern.notes.push_back({pattern.length, *length, *pitch, static_cast<float>(*strength)});
        at += name.size() + 1;
    }
    pattern.length += *length;
    return std::nullopt;
}

void addLine(Pattern& pattern, const json::Field& line) {
    const auto text = line.string();
    if (!text) return;
    const auto words = notationWords(*text);
    if (words.empty()) line.error("there is nothing to play here; write a note, or \"-\" to rest");
    for (const std::string_view word : words) {
        if (const auto problem = addWord(pattern, word)) {
            line.error(fmt::format("cannot play {word}: {cause}", fmt::arg("word", inQuotes(word)),
                                   fmt::arg("cause", *problem)));
            return;
        }
    }
}

} // namespace

void Pattern::append(const Pattern& other, int semitones) {
    for (Note note : other.notes) {
        note.start += length;
        note.pitch += semitones;
        notes.push_back(note);
    }
    length += other.length;
}

Pattern readPattern(const json::Field& field) {
    Pattern pattern;
    if (field.value().isArray())
        for (const json::Field& line : field.items(1)) addLine(pattern, line);
    else
        addLine(pattern, field);
    return pattern;
}

std::vector<std::string_view> notationWords(std::string_view text) {
    constexpr std::string_view gaps = " \t\r\n|";
    std::vector<std::string_view> words;
    for (std::size_t at = text.find_first_not_of(gaps); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(gaps, at);
        words.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(gaps, end);
    }
    return words;
}

} // namespace kickwell::app::sound
