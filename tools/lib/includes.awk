# Reports each #include that breaks the layering. Takes paths relative to the top of the checkout.

BEGIN {
    uses["base"] = ""
    uses["os"] = "base"
    uses["files"] = "base os"
    uses["json"] = "base os files"
    uses["engine"] = ""
    uses["rules"] = uses["json"] " json engine"
    uses["match"] = uses["rules"] " rules"
    uses["replay"] = uses["match"] " match"
    uses["search"] = "base engine"
    uses["bot"] = uses["replay"] " replay search"
    uses["scenario"] = uses["replay"] " search"
    uses["fumen"] = uses["scenario"] " scenario"
    uses["store"] = uses["replay"] " replay"
    uses["net"] = uses["bot"] " bot"
    uses["app"] = uses["store"] " store search bot scenario fumen net"
    uses["cli"] = uses["app"] " app"
    uses["tools"] = uses["app"] " app"

    # Inside app/, a folder may use those before it; the files at its top may use them all.
    count = split("platform input audio render ui shell screens", layers, " ")
    for (rank = 1; rank <= count; rank++) rankInApp[layers[rank]] = rank
    topOfApp = count + 1

    # The files with these beginnings, and app/desktop.cpp, are the library kickwell_desktop.
    home["^(SFML/|xcb/|xkbcommon/)"] = "src/app/platform/sfml_"
    home["^SDL"] = "src/app/platform/sdl_"
    home["^(ft2build[.]h|freetype/|png[.]h|fribidi[.]h|vorbis/)"] = "src/app/"
    home["^nlohmann/"] = "src/json/"
    home["^(boost|openssl)/"] = "src/net/transport/"
    home["^CLI/"] = "src/cli/"
    home["^(sys/|linux/|X11/|fontconfig/|mach-o/|(unistd|fcntl|poll|dlfcn|pthread|windows)[.]h)"] = "src/os/"
}

function appRank(name) {
    if (name in rankInApp) return rankInApp[name]
    if (name !~ /[.][ch]pp$/) refuse("involves app/" name ", which is not a known layer")
    return topOfApp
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
    if (header ~ /[.]hpp$/ && target[1] in uses && !index(allowed, " " target[1] " "))
        refuse("is in a layer that " module " may not use")
    if (module == "app" && target[1] == "app" && appRank(target[2]) > appRank(source[3]))
        refuse("is in a layer that app/" source[3] " may not use")
    if (header ~ /^app\/(desktop|platform\/(sfml|sdl)_)/ && source[1] == "src" &&
        FILENAME !~ /^src\/app\/(desktop|platform\/(sfml|sdl)_)/)
        refuse("is missing from a build without a window")
    # The window benchmark looks at the game from outside, beside a bare SFML program.
    if (index(FILENAME, "tools/benchmarks/window/") == 1) next
    for (pattern in home)
        if (header ~ pattern && index(FILENAME, home[pattern]) != 1)
            refuse("may be included only in " home[pattern])
}

END { exit failed }
