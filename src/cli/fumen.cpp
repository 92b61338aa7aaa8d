#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/input_file.hpp"
#include "fumen/fumen_json.hpp"

#include <iostream>

namespace kickwell::cli {
namespace {

constexpr json::Limits pagesLimits{.bytes = std::size_t{16} << 20U};

ExitStatus decodeFumen(const std::string& text) {
    // A long game's code is more than a command line can carry.
    const std::string code =
        text == "-" ? decodeText(readInputFile(text, pagesLimits).bytes) : text;
    std::cout << json::toCompact(fumen::toJson(fumen::decode(code))) << '\n';
    return ExitStatus::Success;
}

ExitStatus encodeFumen(const std::string& file) {
    const InputFile input = readInputFile(file, pagesLimits);
    json::Diagnostics diagnostics;
    const std::vector<fumen::Page> pages =
        fumen::readPages(json::parse(input.bytes, input.name, pagesLimits), diagnostics);
    diagnostics.throwIfErrors();
    std::cerr << diagnostics.text();
    std::cout << fumen::encode(pages) << '\n';
    return ExitStatus::Success;
}

void defineFumen(Command& program) {
    const auto argument = std::make_shared<std::string>();
    Command fumen = program.subcommand("fumen", "Convert between fumen codes and JSON");

    Command decode = fumen.subcommand("decode", "Print the pages of a fumen as JSON");
    decode.required("TEXT", *argument, "A code or a link, or - for standard input");
    decode.onRun([argument] { return decodeFumen(*argument); });

    Command encode = fumen.subcommand("encode", "Print the fumen code of pages in JSON");
    encode.option("FILE", *argument, "The pages; standard input if left out");
    encode.onRun([argument] { return encodeFumen(*argument); });
}

const Registration fumenRegistration{defineFumen};

} // namespace
} // namespace kickwell::cli
