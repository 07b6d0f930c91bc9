# shellcheck shell=bash
# The programs that come from the system's packages. Only root installs them; anyone else is told how.

geckodriver_version=0.37.1

# A command's package for apt-get, dnf and brew.
packages_of() {
  case $1 in
    cc) echo gcc gcc gcc ;;
    c++) echo g++ gcc-c++ gcc ;;
    firefox) echo firefox-esr firefox firefox ;;
    WebKitWebDriver) echo webkit2gtk-driver webkitgtk6.0 - ;;
    Xvfb) echo xvfb xorg-x11-server-Xvfb - ;;
    php) echo php-cli php-cli php ;;
    phpcs) echo php-codesniffer php-pear-PHP-CodeSniffer php-code-sniffer ;;
    pip3) echo python3-pip python3-pip python3 ;;
    *) echo "$1" "$1" "$1" ;;
  esac
}

# install_command COMMAND...: prints the command that installs those that are missing, if any is.
install_command() {
  local name packages="" column=1 installer="sudo apt-get install"
  if [ "$(uname)" = Darwin ]; then
    column=3 installer="brew install"
  elif have dnf; then
    column=2 installer="sudo dnf install"
  elif ! have apt-get; then
    installer="install your system's packages for"
  fi
  for name; do
    have "$name" || packages+=" $(packages_of "$name" | cut -d' ' -f$column)"
  done
  [ -z "$packages" ] || echo "$installer$packages"
}

apt_install() { apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null; }

# provide_system COMMAND...: installs those that are missing if it may, and tells whether all are there now.
provide_system() {
  local install names
  install=$(install_command "$@")
  [ -n "$install" ] || return 0
  [ "$(id -u)" = 0 ] || return 1
  say "Running ${install#sudo }"
  case $install in
    *apt-get*) read -ra names <<<"${install#* install }" && apt_install "${names[@]}" ;;
    *dnf*) ${install#sudo } --quiet --assumeyes >&2 ;;
  esac
  [ -z "$(install_command "$@")" ]
}

need_system() { provide_system "$@" || die "Please run: $(install_command "$@")"; }

is_debian() { grep -qs '^ID=debian$' /etc/os-release; }

# Debian also has Chromium without its windows, as Playwright's own is. The whole browser starts
# renderers for its toolbar with every context, which cost more than most tests.
chromium=chromium
if is_debian; then chromium='chromium-headless-shell'; fi

# Sets CHROMIUM to a browser on PATH, unless it is set. Left empty, Playwright uses its own.
provide_chromium() {
  need_node
  if [ -z "${CHROMIUM:-}" ] && is_debian; then provide_system "$chromium" || true; fi
  export CHROMIUM=${CHROMIUM:-$(command -v "$chromium" chromium chromium-browser google-chrome | sed -n 1p)}
  [ -z "$CHROMIUM" ] || return 0
  if provide_system chromium; then
    CHROMIUM=$(command -v chromium)
  else
    # Its download may lack libraries that only root can add, so it must also start.
    [ "${GRIDCADE_MIRROR:-}" != none ] && playwright install chromium >&2 &&
      node -e 'import("@playwright/test").then(async ({ chromium }) => (await chromium.launch()).close())'
  fi
}

need_chromium() { provide_chromium || die "Please run: $(install_command "$chromium")"; }

provide_firefox() { provide_system firefox && provide geckodriver "$geckodriver_version" is_at_least "$geckodriver_version" geckodriver; }

# Sets WORDPRESS to a folder with WordPress in it, unless it is set. Debian's package is installed for root.
need_wordpress() {
  export WORDPRESS=${WORDPRESS:-/usr/share/wordpress}
  local packages=(wordpress php-cli php-mysql mariadb-server)
  has_wordpress() { [ -f "$WORDPRESS/wp-settings.php" ] && have mariadbd && have php && php -r 'exit(extension_loaded("mysqli") ? 0 : 1);'; }
  if ! has_wordpress && is_debian && [ "$(id -u)" = 0 ]; then apt_install "${packages[@]}"; fi
  has_wordpress || die "Please install PHP with mysqli and MariaDB, and set WORDPRESS to an unpacked WordPress. On Debian: ${packages[*]}"
}

# A Mac has its own driver for WebKit.
webkit=(WebKitWebDriver Xvfb)
# shellcheck disable=SC2034 # scripts/test reads it
[ "$(uname)" != Darwin ] || webkit=(safaridriver)
