# shellcheck shell=bash
# Installs what packages.txt lists. Sourced by common.sh.

package_manager() {
    local manager
    if [[ -n ${MINGW_PACKAGE_PREFIX-} ]]; then
        echo msys2
        return
    fi
    for manager in apt-get dnf pacman brew; do
        if have "$manager"; then
            echo "$manager"
            return
        fi
    done
}

# is_installed MANAGER PACKAGE
is_installed() {
    case $1 in
    apt-get) [[ $(dpkg-query --show --showformat '${Status}' "$2") == *"ok installed"* ]] ;;
    dnf) rpm --query --whatprovides "$2" ;;
    pacman | msys2) pacman --deptest "$2" ;;
    brew) brew list "$2" ;;
    esac >/dev/null 2>&1 </dev/null
}

# missing_packages MANAGER GROUP...: one name a line.
missing_packages() {
    local manager=$1 group program apt dnf pacman brew msys2 package
    shift
    while read -r group program apt dnf pacman brew msys2; do
        [[ -n $group && " $* " == *" $group "* ]] || continue
        case $manager in
        apt-get) package=$apt ;;
        dnf) package=$dnf ;;
        pacman) package=$pacman ;;
        brew) package=$brew ;;
        msys2) package=$MINGW_PACKAGE_PREFIX-$msys2 ;;
        esac
        [[ $package == *- ]] || have "$program" || is_installed "$manager" "$package" ||
            echo "$package"
    done <"${root:?}/tools/lib/packages.txt" | sort -u
}

# may_use_sudo: asks on a terminal; elsewhere, only a sudo that needs no password will do.
may_use_sudo() {
    local answer
    have sudo || return 1
    if [[ -t 0 ]]; then
        read -r -p "Install them with sudo? [Y/n] " answer && [[ ${answer:-y} == [Yy]* ]]
    else
        sudo -n true 2>/dev/null
    fi
}

# install_missing GROUP...: if that is not possible, says how and returns, since the user may have
# the same things from elsewhere.
install_missing() {
    local manager missing install as_root=(env DEBIAN_FRONTEND=noninteractive)
    manager=$(package_manager)
    if [[ -z $manager ]]; then
        say "Found none of apt, dnf, pacman, brew and MSYS2; docs/building.md lists what is needed."
        return
    fi
    read -r -a missing <<<"$(missing_packages "$manager" "$@" | tr '\n' ' ')"
    [[ -n ${missing[*]-} ]] || return 0
    say "Missing packages: ${missing[*]}"

    case $manager in
    apt-get) install=(apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=300) ;;
    dnf) install=(dnf install -y) ;;
    pacman | msys2) install=(pacman -S --needed --noconfirm) ;;
    brew) install=(brew install) ;;
    esac
    if [[ $manager != brew && $manager != msys2 && $(id -u) != 0 ]]; then
        if ! may_use_sudo; then
            say "Trying without them. To install them, run as root: ${install[*]} ${missing[*]}"
            return
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    if [[ $manager == apt-get ]]; then
        # One dead repository fails the update, yet seldom the installation.
        "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    fi
    "${as_root[@]}" "${install[@]}" "${missing[@]}" >&2 </dev/null ||
        fail "could not install ${missing[*]}"
}
