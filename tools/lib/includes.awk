# Reports each #include that breaks the layering. Takes paths relative to the top of the checkout.

BEGIN {
    uses["os"] = ""
    uses["shipped"] = "os"
    uses["engine"] = ""
    uses["json"] = "os shipped"
    uses["rules"] = "os shipped engine json"
    uses["search"] = "engine"
    uses["formats"] = uses["rules"] " rules search"
    uses["store"] = uses["formats"] " formats"
    uses["app"] = uses["store"] " store"
    uses["cli"] = uses["app"] " app"
    uses["tools"] = uses["app"] " app"

    home["^SFML/"] = "src/app/platform/"
    home["^(ft2build[.]h|freetype/|zlib[.]h)"] = "src/app/"
    home["^nlohmann/"] = "src/json/"
    home["^CLI/"] = "src/cli/"
    home["^(sys/|linux/|X11/|mach-o/|(unistd|fcntl|poll|dlfcn|pthread|windows)[.]h)"] = "src/os/"
}

function refuse(reason) {
    printf "%s:%d: error: %s %s\n", FILENAME, FNR, header, reason
    failed = 1
}

FILENAME !~ /^tests\// && /^[ \t]*#[ \t]*include/ {
    split($0, words, /[<>"]/)
    header = words[2]
    split(header, target, "/")
    split(FILENAME, source, "/")
    module = source[1] == "src" ? source[2] : source[1]
    allowed = " " module " " (module in uses ? uses[module] : "") " "

    if (header ~ /[.][.]\//) refuse("must be named from src/ or include/")
    if (target[1] in uses && !index(allowed, " " target[1] " "))
        refuse("is in a layer that " module " may not use")
    # The window benchmark looks at the game from outside, beside a bare SFML program.
    if (index(FILENAME, "tools/benchmarks/window/") == 1) next
    for (pattern in home)
        if (header ~ pattern && index(FILENAME, home[pattern]) != 1)
            refuse("may be included only in " home[pattern])
}

END { exit failed }
