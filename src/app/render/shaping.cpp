#include "app/render/shaping.hpp"

#include "base/text.hpp"

#include <fribidi.h>
#include <utf8proc.h>

#include <algorithm>
#include <new>
#include <vector>

namespace kickwell::app {
namespace {

bool hasRightToLeft(std::u32string_view text) {
    constexpr char32_t firstHebrew = 0x590;
    return std::ranges::any_of(text, [](char32_t character) {
        return character >= firstHebrew && FRIBIDI_IS_RTL(fribidi_get_bidi_type(character)) != 0;
    });
}

/// Text with the direction of each character worked out.
class BidiText {
public:
    explicit BidiText(std::u32string_view text)
        : length_(static_cast<FriBidiStrIndex>(text.size())), characters_(text.begin(), text.end()),
          types_(text.size()), levels_(text.size()) {
        std::vector<FriBidiBracketType> brackets(text.size());
        fribidi_get_bidi_types(characters_.data(), length_, types_.data());
        fribidi_get_bracket_types(characters_.data(), length_, types_.data(), brackets.data());
        // The first letter cannot decide: an English sentence may start with a Hebrew name.
        const auto count = [this](FriBidiCharType type) {
            return std::ranges::count(types_, type);
        };
        if (count(FRIBIDI_TYPE_RTL) + count(FRIBIDI_TYPE_AL) > count(FRIBIDI_TYPE_LTR))
            direction_ = FRIBIDI_PAR_RTL;
        require(fribidi_get_par_embedding_levels_ex(types_.data(), brackets.data(), length_,
                                                    &direction_, levels_.data()));
    }

    [[nodiscard]] std::u32string joined() && {
        std::vector<FriBidiArabicProp> joining(characters_.size());
        fribidi_get_joining_types(characters_.data(), length_, joining.data());
        fribidi_join_arabic(types_.data(), length_, levels_.data(), joining.data());
        fribidi_shape_arabic(FRIBIDI_FLAGS_ARABIC, levels_.data(), length_, joining.data(),
                             characters_.data());
        return {characters_.begin(), characters_.end()};
    }

    [[nodiscard]] std::u32string reordered() && {
        fribidi_shape_mirroring(levels_.data(), length_, characters_.data());
        // Vowel marks stay before their letters, as right-to-left fonts expect.
        require(fribidi_reorder_line(0, types_.data(), length_, 0, direction_, levels_.data(),
                                     characters_.data(), nullptr));
        return {characters_.begin(), characters_.end()};
    }

private:
    static void require(FriBidiLevel result) {
        if (result == 0) throw std::bad_alloc();
    }

    FriBidiStrIndex length_;
    std::vector<FriBidiChar> characters_;
    std::vector<FriBidiCharType> types_;
    std::vector<FriBidiLevel> levels_;
    FriBidiParType direction_ = FRIBIDI_PAR_LTR;
};

} // namespace

std::u32string composed(std::string_view utf8) {
    if (std::ranges::all_of(utf8, [](unsigned char byte) { return byte < 0x80; }))
        return {utf8.begin(), utf8.end()};
    const std::u32string text = codePoints(utf8);
    std::vector<utf8proc_int32_t> codes(text.begin(), text.end());
    const utf8proc_ssize_t length = utf8proc_normalize_utf32(
        codes.data(), std::ssize(codes),
        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    return {codes.begin(), codes.begin() + length};
}

std::u32string joined(std::u32string text) {
    if (!hasRightToLeft(text)) return text;
    return BidiText(text).joined();
}

bool isJoinedForm(char32_t character) {
    constexpr char32_t firstArabicForm = 0xFB50;
    return character >= firstArabicForm && fribidi_get_bidi_type(character) == FRIBIDI_TYPE_AL;
}

std::u32string inVisualOrder(std::u32string line) {
    if (!hasRightToLeft(line)) return line;
    return BidiText(line).reordered();
}

bool isInvisible(char32_t character) {
    return utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable != 0;
}

} // namespace kickwell::app
