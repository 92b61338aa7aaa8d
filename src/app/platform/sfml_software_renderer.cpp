#include "app/platform/sfml_software_renderer.hpp"

#include <SFML/Window/Context.hpp>

#include <string_view>

namespace kickwell::app {

SoftwareRenderer::SoftwareRenderer()
    : finish_(sf::Context::getFunction("glFinish")), flush_(sf::Context::getFunction("glFlush")) {}

std::optional<SoftwareRenderer> SoftwareRenderer::find() {
    constexpr unsigned glRenderer = 0x1F01;
    const auto getString =
        reinterpret_cast<const char* (*)(unsigned)>(sf::Context::getFunction("glGetString"));
    // On 32-bit Windows, OpenGL's functions are not called as C++'s are.
    const char* name = sizeof(void*) == 8 && getString != nullptr ? getString(glRenderer) : nullptr;
    if (name == nullptr || !std::string_view{name}.starts_with("llvmpipe")) return std::nullopt;
    return SoftwareRenderer{};
}

} // namespace kickwell::app
