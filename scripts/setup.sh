# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: moves to the repository's root, and installs what is missing.

cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." || exit

os_field() {
  sed -n "s/^$1=//p" /etc/os-release 2>/dev/null | tr -d "\"'" || true
}

# The release whose package names apply: a derivative gives its base's beside its own.
codename=$(os_field UBUNTU_CODENAME)
codename=${codename:-$(os_field DEBIAN_CODENAME)}
codename=${codename:-$(os_field VERSION_CODENAME)}
knows_packages=true
case $codename in
  bookworm) boost=1.81 ;;       # Debian 12, whose default Boost is too old
  trixie | noble) boost=1.83 ;; # Debian 13 and Ubuntu 24.04
  *) boost='' knows_packages=false ;;
esac
# Ubuntu's packages install snaps. Linux Mint has real ones, and its Chromium has Debian's name.
chromium=chromium firefox=firefox-esr
[[ $codename != noble || $(os_field ID) == linuxmint ]] || chromium='chromium-browser'
[[ $codename != noble ]] || firefox=firefox

# All that the simulation and the Python package need.
compiler_packages=(
  g++ cmake ninja-build ccache ca-certificates "libboost$boost-dev" libtbb-dev
  clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32
)
build_packages=(
  "${compiler_packages[@]}" pkgconf "libboost-json$boost-dev" "libboost-url$boost-dev"
  libcli11-dev libcrypt-dev libfmt-dev libicu-dev libnats-dev libpq-dev libsodium-dev
  libsqlite3-dev libssl-dev libtomlplusplus-dev liburing-dev prometheus-cpp-dev
  wabt zlib1g-dev
  lego # gets the certificate for --domain
)
release_packages=(dpkg-dev file)
cluster_packages=(postgresql pgbouncer nats-server nginx curl)
test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev libclang-rt-19-dev
  "$chromium" fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji caddy nginx openssl pebble
  # Firefox has WebGL only with an X server and Mesa.
  "$firefox" xvfb xauth libgl1 libegl1 libgl1-mesa-dri libpci3
)
bench_packages=(libbenchmark-dev gnuplot-nox curl nginx openssl)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck)
# These two are conda-forge's.
python_packages=(python=3.12 pip nanobind scikit-build-core numpy gymnasium websockets pytest mypy)
training_packages=(stable-baselines3 pytorch-cpu matplotlib-base tqdm)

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

list_packages() {
  # Once, though one script calls another.
  [[ ${PACKAGES_LISTED:-} != *"$*"* ]] || return 0
  export PACKAGES_LISTED="${PACKAGES_LISTED:-} $*"
  say "Packages are installed only on Debian 12 and 13, Ubuntu 24.04 and their derivatives."
  say "Going on in the hope that this system has its own forms of these, by Debian's names:"
  fold --spaces --width 76 <<<"$*" | sed 's/^/      /' >&2
  say "The oldest that will do are g++ 12, CMake 3.25, Boost 1.81, SQLite 3.38 and Node.js 18."
}

has_service() {
  [[ -e /lib/systemd/system/$1.service ]]
}

# Debian starts a server as it installs it, and at every boot. The tests start their own.
switch_off_service() {
  say "Switching off the $1 service, which came with its package"
  if command -v systemctl >/dev/null; then
    as_root systemctl --quiet disable "$1.service"
  elif [[ -x /etc/init.d/$1 ]]; then
    as_root update-rc.d "$1" disable
  fi
  if [[ -d /run/systemd/system ]]; then
    as_root systemctl stop "$1.service"
  elif [[ -x /etc/init.d/$1 ]]; then
    as_root invoke-rc.d --quiet "$1" stop
  fi
}

install_debian_packages() {
  if ! $knows_packages || ! command -v apt-get >/dev/null; then
    list_packages "$@"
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
  # A service that is here already is the developer's own, and is left as it is.
  local service absent_services=() status=0
  for service in caddy nats-server nginx pgbouncer postgresql; do
    has_service "$service" || absent_services+=("$service")
  done
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends --no-remove "${missing[@]}" || status=$?
  for service in "${absent_services[@]}"; do
    if has_service "$service"; then switch_off_service "$service"; fi
  done
  ((status == 0)) ||
    fail "apt-get failed, or would have had to remove something. Run: apt-get install ${missing[*]}"
}

install_npm_packages() {
  local installed_lock=web/node_modules/.installed-lock.json
  if ! cmp --silent web/package-lock.json "$installed_lock"; then
    say "Installing the web client's npm packages"
    (cd web && npm ci --include=dev --ignore-scripts --no-audit --no-fund)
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

# For a check that needs conda-forge. Returns 1 if it has to be skipped, which CI does not allow.
has_micromamba() {
  command -v micromamba >/dev/null && return
  [[ -z ${CI:-} ]] || fail "this check needs micromamba."
  say "SKIPPED: there is no micromamba."
  return 1
}

# Makes build/python a Python environment with the packages that are named.
install_python_packages() {
  local package action=install missing=()
  for package in "$@"; do
    compgen -G "build/python/conda-meta/${package%=*}-[0-9]*.json" >/dev/null || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  say "Installing into build/python: ${missing[*]}"
  [[ -d build/python/conda-meta ]] || action=create
  micromamba "$action" --quiet --yes --prefix "$PWD/build/python" --override-channels \
    --channel conda-forge "${missing[@]}" || fail "micromamba could not install them."
}

# One job a core, but no more than fit in memory. The release build's largest batch of sources takes
# g++ 12 about 0.9 GB, and each job is allowed a third more.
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

build_fuzzers() {
  build_preset fuzz fuzz_to_server fuzz_to_client fuzz_snapshot fuzz_replay
}

# Starts a command that uses only idle CPU time, and writes to the log $1. Linux shares time among
# sessions first, and a browser starts its own, so the command needs a session of low priority too.
start_when_idle() {
  idle_log=$1
  setsid bash -c 'echo 19 >/proc/self/autogroup; exec chrt --idle 0 "$@"' idle "${@:2}" \
    >"$idle_log" 2>&1 &
  idle_job=$!
  trap 'kill -- "-$idle_job" 2>/dev/null || true; cat "$idle_log"' EXIT
}

wait_for_idle_job() {
  wait "$idle_job" || exit
  trap - EXIT
  cat "$idle_log"
}

# Runs a command with TEST_POSTGRES_URL naming a new PostgreSQL server, which is deleted afterwards.
with_postgres() (
  cluster=(env CLUSTER_PORT=18110 CLUSTER_FSYNC=off scripts/cluster)
  install_debian_packages "${cluster_packages[@]}"
  trap '"${cluster[@]}" stop' EXIT
  "${cluster[@]}" start postgres
  TEST_POSTGRES_URL=$("${cluster[@]}" env | sed -n 's/^COIL_DATABASE_URL=//p') "$@"
)
