# shellcheck shell=bash
# Finds or installs what the other scripts need. Source it from the top of the checkout.

tools="${COIN_PUZZLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/coin-puzzle}"
export PATH="$tools/rust/bin:$tools/cargo/bin:$PATH"
chosen_chromium=${CHROMIUM:-}

OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# What we install for someone who has no Rust that will do.
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
LICENCE_BUNDLER_VERSION=5.0.0

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf '%s\n' "$*" >&2; }
fail() { say "error: $*"; exit 1; }

rust_version() { rustc --version 2>/dev/null | sed -n 's/^rustc \([0-9]*\.[0-9]*\).*/\1/p'; }

has_recent_rust() {
  local version
  version=$(rust_version)
  [ -n "$version" ] && [ "${version#*.}" -ge "${OLDEST_RUST#*.}" ]
}

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$1
  shift
  has micromamba || return 1
  say "Installing $* from conda-forge into $tools/$folder"
  micromamba create --yes --quiet --prefix "$tools/$folder" --override-channels --channel conda-forge "$@" >&2
}

# Debian's packages need root, and we never prompt for it.
from_debian() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing $* with apt-get"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# from_cargo CRATE VERSION [OPTION...]
from_cargo() {
  local crate=$1 version=$2
  shift 2
  has cc || fail "a C compiler (cc) is needed to build $crate"
  say "Installing $crate $version with cargo into $tools/cargo (a few minutes)"
  cargo install --quiet --debug --force "$crate" --version "$version" --root "$tools/cargo" "$@"
}

need_rust() {
  has_recent_rust && has_wasm_target && return
  if has micromamba; then
    from_conda rust "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION"
  elif [ -z "$(rust_version)" ]; then
    fail "Rust $OLDEST_RUST or later is needed. Install it with rustup, then run this again."
  elif ! has_recent_rust; then
    fail "Rust $OLDEST_RUST or later is needed; this is $(rust_version). Update it (rustup update), then run this again."
  elif has rustup; then
    say "Installing Rust's WebAssembly target with rustup"
    rustup target add wasm32-unknown-unknown
  else
    fail "Rust's wasm32-unknown-unknown target is needed. Install it, or rustup, then run this again."
  fi
  hash -r
}

# The command must be exactly the version of the crate.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] || from_cargo wasm-bindgen-cli "$version"
  hash -r
}

need_licence_bundler() {
  has cargo-bundle-licenses || from_cargo cargo-bundle-licenses "$LICENCE_BUNDLER_VERSION" --locked
}

need_node() {
  has node && has npm || fail "Node.js 20 or later is needed, with npm."
  [ "$(node --version | sed 's/^v\([0-9]*\).*/\1/')" -ge 20 ] || fail "Node.js 20 or later is needed; this is $(node --version)."
}

need_node_modules() {
  need_node
  [ -d node_modules/esbuild ] && ! [ package-lock.json -nt node_modules/.package-lock.json ] && return
  say "Installing the npm packages into node_modules"
  npm ci --ignore-scripts --include=dev >&2
}

# Whatever we cannot mend is reported before anything is installed.
need_compilers() {
  need_node
  need_rust
  need_node_modules
  need_wasm_bindgen
  need_licence_bundler
}

need_trunk() {
  # By convention any value turns colour off, but Trunk exits on all except "true" and "false".
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
  # Our hook compiles the crate, so Trunk's warning that it has found no Rust would mislead.
  export RUST_LOG="${RUST_LOG:-error,trunk=info,trunk::pipelines::html=error}"
  export PATH="$PATH:$tools/trunk/bin"
  has trunk || from_conda trunk "trunk=$TRUNK_VERSION" || from_cargo trunk "$TRUNK_VERSION" --locked
}

need_rust_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  has rustup || fail "clippy and rustfmt are needed."
  say "Installing clippy and rustfmt with rustup"
  rustup component add clippy rustfmt
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
  return 1
}

# Exports CHROMIUM.
need_chromium() {
  { find_chromium >/dev/null && has chromedriver; } || from_debian chromium chromium-driver ||
    fail "Chromium or Chrome is needed, with chromedriver on PATH (Debian: apt install chromium chromium-driver). Set CHROMIUM to a browser that is not on PATH."
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

# Prints the Chromium for long runs of tests. The headless shell builds no window for each, and takes half the time.
quickest_chromium() {
  if [ -z "$chosen_chromium" ] && { has chromium-headless-shell || from_debian chromium-headless-shell; }; then
    command -v chromium-headless-shell
  else
    find_chromium
  fi
}

need_pdf_reader() {
  export PATH="$PATH:$tools/poppler/bin"
  has pdftotext || from_debian poppler-utils || from_conda poppler poppler ||
    fail "pdftotext is needed, to read what the pages print (Debian: apt install poppler-utils)."
}

# The tests skip, and name, whichever of these cannot be had. In CI that fails them.
want_other_engines_and_hugo() {
  export PATH="$PATH:$tools/firefox/bin:$tools/hugo/bin"
  { has firefox && has geckodriver; } || from_conda firefox firefox geckodriver || true
  { has WebKitWebDriver && has Xvfb; } || from_debian webkit2gtk-driver xvfb xauth || true
  has hugo || from_conda hugo hugo || true
}
