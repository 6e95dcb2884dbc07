# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: moves to the repository's root, and installs what is missing.

cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." || exit

build_packages=(
  g++ cmake ninja-build ccache pkgconf ca-certificates
  clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32
  libboost1.81-dev libboost-json1.81-dev libboost-url1.81-dev
  libcli11-dev libcrypt-dev libfmt-dev libicu-dev libsodium-dev libspdlog-dev libsqlite3-dev
  libtomlplusplus-dev prometheus-cpp-dev
)
test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev libclang-rt-19-dev
  chromium fonts-noto-core fonts-noto-color-emoji
)
bench_packages=(libbenchmark-dev gnuplot-nox)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck)

say() {
  printf '==> %s\n' "$*" >&2
}

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

has_node() {
  command -v npm >/dev/null &&
    node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
}

install_debian_packages() {
  if ! command -v apt-get >/dev/null; then
    say "This system has no apt-get. Going on in the hope that it has its own forms of: $*"
    return
  fi
  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    fail "there is no sudo. As root, run: apt-get install ${missing[*]}"
  fi
  say "Installing Debian packages: ${missing[*]}"
  as_root apt-get update || say "Some package lists could not be updated."
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends --no-remove "${missing[@]}" ||
    fail "apt-get failed, or would have had to remove something. Run: apt-get install ${missing[*]}"
}

install_npm_packages() {
  local installed_lock=web/node_modules/.installed-lock.json
  if ! cmp --silent web/package-lock.json "$installed_lock"; then
    say "Installing the web client's npm packages"
    (cd web && npm ci --include=dev --no-audit --no-fund)
    cp web/package-lock.json "$installed_lock"
  fi
}

# Installs the Debian packages that are named, Node.js, and the npm packages.
set_up() {
  local node_packages=()
  has_node || node_packages=(nodejs npm)
  install_debian_packages "$@" "${node_packages[@]}"
  has_node || fail "Node.js 18 or newer, with npm, must come first on PATH."
  install_npm_packages
}

# One job a core, but no more than fit in memory: the largest file takes about 1 GB to compile.
job_count() {
  local cores available_kb limit_bytes fitting
  cores=$(nproc)
  available_kb=$(awk '/^MemAvailable:/ { print $2 }' /proc/meminfo)
  # In a container, /proc/meminfo describes the host.
  limit_bytes=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
  if [[ $limit_bytes =~ ^[0-9]+$ ]] && ((limit_bytes / 1024 < available_kb)); then
    available_kb=$((limit_bytes / 1024))
  fi
  fitting=$((available_kb / 1200000))
  echo $((fitting < 1 ? 1 : fitting < cores ? fitting : cores))
}

configure_preset() {
  cmake --preset "$1" --log-level=WARNING >/dev/null
}

# Builds the targets that follow the preset, or else all.
build_preset() {
  configure_preset "$1"
  cmake --build "build/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(job_count)}" \
    --target "${2:-all}" "${@:3}"
}
