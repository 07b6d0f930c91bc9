# shellcheck shell=bash disable=SC2154 # setup.sh sets $cache
# The tools of the build, at their pinned versions. Each is taken from PATH if it is that version, or
# else ready-made from conda-forge, its makers or npm, and is compiled only as a last resort.
#   GRIDCADE_MIRROR   stands for "https:/" in the makers' addresses; "none" leaves those downloads out

# Rust and Node may be newer. No rust-toolchain.toml: it would make rustup fetch this one beside a newer one.
rust_version=1.95.0
conda_rust_version=1.96.0
node_version=22.22.3
oldest_node_version=20.19.0
trunk_version=0.21.14
binaryen_version=121
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

# The first number that a command gives as its version, or nothing.
version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p || true; }

# is_at_least VERSION COMMAND
is_at_least() {
  local found
  found=$(version_of "$2")
  [ -n "$found" ] && [ "$(printf '%s\n' "$1" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p)" = "$1" ]
}

is_exactly() { [ "$(version_of "$2")" = "$1" ]; }

# The from_* functions each install into a FOLDER, whose bin/ then has the command.

# from_conda FOLDER PACKAGE...
from_conda() {
  have micromamba && micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}" >&2
}

# from_makers FOLDER COMMAND HOST/PATH.tar.gz
from_makers() {
  local mirror=${GRIDCADE_MIRROR:-https:/} found
  [ "$mirror" != none ] && have curl && mkdir -p "$1/unpacked" || return 1
  curl --fail --silent --show-error --location --connect-timeout 10 --speed-limit 1000 --speed-time 30 "$mirror/$3" |
    tar -xzf - -C "$1/unpacked" 2>/dev/null || return 1
  found=$(find "$1/unpacked" -type f -name "$2" -perm -100 | sed -n 1p)
  [ -n "$found" ] && ln -s "$(dirname "$found")" "$1/bin"
}

# from_npm FOLDER PACKAGE
from_npm() {
  npm install --prefix "$1" --ignore-scripts --no-audit --no-fund --loglevel=error "$2" >&2 && ln -s node_modules/.bin "$1/bin"
}

# from_source FOLDER OPT_LEVEL ARGUMENT...: these tools do little, so optimising them isn't worth the wait.
from_source() {
  echo "There is no ready-made one here. Compiling it takes a few minutes, once." >&2
  CARGO_PROFILE_RELEASE_OPT_LEVEL=$2 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --quiet --root "$1" "${@:3}"
}

# This machine, as Rust names it. Builds for musl run on any Linux.
rust_platform() {
  local system=unknown-linux-musl
  [ "$(uname)" != Darwin ] || system=apple-darwin
  echo "$(uname -m | sed 's/arm64/aarch64/')-$system"
}

node_platform() { uname -sm | tr 'A-Z ' 'a-z-' | sed 's/x86_64/x64/; s/aarch64/arm64/'; }

# supply COMMAND VERSION SOURCE FOLDER: fails where that source doesn't have it.
supply() {
  local command=$1 version=$2 folder=$4
  case $command:$3 in
    node:conda) from_conda "$folder" "nodejs=$version" ;;
    node:makers) from_makers "$folder" node "nodejs.org/dist/v$version/node-v$version-$(node_platform).tar.gz" ;;
    trunk:conda) from_conda "$folder" "trunk=$version" ;;
    trunk:makers) from_makers "$folder" trunk "github.com/trunk-rs/trunk/releases/download/v$version/trunk-$(rust_platform).tar.gz" ;;
    trunk:source) from_source "$folder" 0 --locked --no-default-features "trunk@$version" ;;
    wasm-opt:conda) from_conda "$folder" "binaryen=$version" ;;
    wasm-opt:npm) from_npm "$folder" "binaryen@$version.0.0" ;;
    wasm-bindgen:makers)
      from_makers "$folder" wasm-bindgen \
        "github.com/wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-$(rust_platform).tar.gz"
      ;;
    # With --locked it doesn't compile.
    wasm-bindgen:source) from_source "$folder" 0 --no-default-features --bin wasm-bindgen "wasm-bindgen-cli@$version" ;;
    geckodriver:conda) from_conda "$folder" "geckodriver=$version" ;;
    geckodriver:source) from_source "$folder" 0 --locked "geckodriver@$version" ;;
    *) false ;;
  esac
}

# provide COMMAND VERSION CHECK...: puts a COMMAND that passes the check on PATH, or fails.
provide() {
  local command=$1 version=$2 folder=$cache/$1-$2 source
  shift 2
  "$@" && return
  PATH=$folder/bin:$PATH
  "$@" && return
  say "Installing $command $version into $folder"
  for source in conda makers npm source; do
    rm -rf "$folder"
    if supply "$command" "$version" "$source" "$folder" && hash -r && "$@"; then return; fi
  done
  return 1
}

# need_tool COMMAND VERSION
need_tool() {
  provide "$1" "$2" is_exactly "$2" "$1" || die "Could not install $1 $2. Install that version, put it on PATH, and run this again."
}

has_rust() {
  is_at_least "$rust_version" rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

rust_from_rustup() {
  have rustup || return 1
  if ! is_at_least "$rust_version" rustc; then
    RUSTUP_TOOLCHAIN=$rust_version RUSTUP_AUTO_INSTALL=0 is_at_least "$rust_version" rustc ||
      rustup toolchain install --no-self-update --profile minimal --component clippy,rustfmt "$rust_version" >&2 || return 1
    export RUSTUP_TOOLCHAIN=$rust_version
  fi
  has_rust || { rustup target add wasm32-unknown-unknown >&2 && has_rust; }
}

need_rust() {
  has_rust || rust_from_rustup ||
    { from_conda "$cache/rust" "rust=$conda_rust_version" "rust-std-wasm32-unknown-unknown=$conda_rust_version" && hash -r; } ||
    die "Rust $rust_version or later, with its wasm32 target, is missing. Install rustup (https://rustup.rs), and run this again."
}

has_node() { is_at_least "$oldest_node_version" node && have npm; }

# The packages are kept in the cache under their lock file's checksum, so that clones share them.
need_node() {
  provide node "$node_version" has_node || die "Please install Node.js $oldest_node_version or later, with npm."
  local home fresh
  home=$cache/packages-$(cksum <package-lock.json | cut -d' ' -f1)
  if [ ! -d "$home" ]; then
    say "Installing npm packages into $home"
    mkdir -p "$cache"
    fresh=$(mktemp -d "$home.XXXXXX")
    cp package.json package-lock.json "$fresh"
    (cd "$fresh" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
    if [ -d "$home" ]; then rm -rf "$fresh"; else mv "$fresh" "$home"; fi
  fi
  # A real folder is the user's own `npm install`, and stays.
  if [ -L node_modules ] || [ ! -e node_modules ]; then ln -sfn "$home/node_modules" node_modules; fi
  PATH=$PWD/node_modules/.bin:$PATH
}

need_build_tools() {
  need_rust
  need_system cc
  need_node
  need_tool trunk "$trunk_version"
  need_tool wasm-opt "$binaryen_version"
  need_tool wasm-bindgen "$bindgen_version"
}
