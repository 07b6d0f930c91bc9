# shellcheck shell=bash
# A person on a new machine, for scripts/test-release: not root, with rustup, an empty cache and no micromamba.

# make_newcomer HOME: gives them this machine's programs, less the build's tools, and a copy of its Rust.
make_newcomer() {
  local home=$1 folder program
  mkdir -p "$home/bin" "$home/.cargo/bin"
  for folder in /bin /usr/bin /usr/local/bin "$(dirname "$(command -v node)")"; do
    for program in "$folder"/*; do
      case ${program##*/} in
        micromamba | mamba | conda | trunk | wasm-opt | wasm-bindgen | cargo* | rust*) ;;
        *) ln -sf "$program" "$home/bin/" ;;
      esac
    done
  done
  cp "$(command -v rustup)" "$home/.cargo/bin/"
  for program in cargo rustc; do ln -s rustup "$home/.cargo/bin/$program"; done
  # A stand-in for the toolchain that rustup would download.
  mkdir "$home/toolchain"
  cp -RL "$(rustc --print sysroot)"/{bin,lib} "$home/toolchain"
  [ "$(id -u)" != 0 ] || { chown nobody "$home" && chown -R nobody "$home/.cargo" "$home/toolchain"; }
  (as_newcomer "$home" sh -c 'rustup toolchain link copy "$HOME/toolchain" && rustup default copy') >&2
}

# as_newcomer HOME COMMAND...: the command takes over this process.
as_newcomer() {
  local home=$1 demote=""
  shift
  [ "$(id -u)" != 0 ] || demote="setpriv --reuid=$(id -u nobody) --regid=$(id -g nobody) --clear-groups"
  cd "$home" || exit
  # shellcheck disable=SC2086 # several words, or none
  exec $demote env -u XDG_CACHE_HOME -u CARGO_HOME -u CARGO_TARGET_DIR -u RUSTUP_HOME -u RUSTUP_TOOLCHAIN \
    HOME="$home" PATH="$home/.cargo/bin:$home/bin" "$@"
}
