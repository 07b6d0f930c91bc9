# shellcheck shell=bash
# Sourced by every script: goes to the project's root and offers need_* functions that install
# what is missing. Tools go to the user's cache folder; system packages are touched only as root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridcade
PATH=$cache/rust/bin:$PATH:$HOME/.cargo/bin:/usr/sbin:/usr/games
if [ "$(uname)" = Darwin ]; then
  PATH=$PATH:/Applications/Firefox.app/Contents/MacOS:/opt/homebrew/sbin:/usr/local/sbin
fi
export PATH

have() { command -v "$1" >/dev/null; }
say() { printf '\n== %s\n' "$*" >&2; }
die() { echo "$*" >&2; exit 1; }

# shellcheck source=scripts/lib/tools.sh
. scripts/lib/tools.sh
# shellcheck source=scripts/lib/system.sh
. scripts/lib/system.sh
