#include "net/lobby.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace kickwell::net {

const Member* Lobby::find(MemberId id) const {
    const auto found = std::ranges::find(members, id, &Member::id);
    return found == members.end() ? nullptr : &*found;
}

int Lobby::players() const {
    return static_cast<int>(std::ranges::count(members, false, &Member::watches));
}

int Lobby::spectators() const { return static_cast<int>(members.size()) - players(); }

bool Lobby::canStart() const {
    const auto agrees = [this](const Member& member) {
        return member.watches || member.botLevel > 0 || member.id == host ||
               (member.isReady && member.isConnected);
    };
    return !isPlaying && termsNumber > 0 && players() >= 2 && std::ranges::all_of(members, agrees);
}

std::string cleanName(std::string_view name) {
    const std::string safe = printable(trimmed(name));
    std::size_t count = maxNameCharacters;
    while (characters(safe, 0, count).size() > maxNameBytes) --count;
    return std::string(trimmed(characters(safe, 0, count)));
}

std::optional<std::string> canonicalCode(std::string_view text, std::size_t length) {
    if (text.size() != length) return std::nullopt;
    std::string code;
    for (char letter : text) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
        if (letter == 'O') letter = '0';
        if (letter == 'I' || letter == 'L') letter = '1';
        if (codeAlphabet.find(letter) == std::string_view::npos) return std::nullopt;
        code += letter;
    }
    return code;
}

} // namespace kickwell::net
