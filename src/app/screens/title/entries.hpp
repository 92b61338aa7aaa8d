#pragma once

#include "app/screens/custom/custom_game.hpp"
#include "app/screens/title/card_page.hpp"
#include "app/shell/context.hpp"

namespace kickwell::app {

/// What the title leads to. A new screen is one more card in a list of entries.cpp.
class Entries {
public:
    explicit Entries(Context& context) : context_(&context) {}

    /// Each opens a page of cards. The cards must not outlive this object.
    [[nodiscard]] std::vector<Card> pages();
    [[nodiscard]] std::vector<Card> others() const;

private:
    [[nodiscard]] std::vector<Card> versus() const;
    [[nodiscard]] std::vector<Card> workshop();

    void openModes();
    void openPage(CardPage page, const std::function<std::vector<Card>()>& list) const;

    Context* context_;
    std::optional<CustomGame> custom_; ///< Its changes last until the program ends.
    std::string lastSaved_;            ///< The name that it had when the modes were last shown.
};

} // namespace kickwell::app
