# shellcheck shell=bash disable=SC2034
# Sourced by the benchmarks that run a real server, on the first core. Their load goes on the second.
# SERVER_BINARY names another build, which then also makes the load.

cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." || exit
coil=${SERVER_BINARY:-build/coil}
metrics_port=${BENCH_METRICS_PORT:-18190}
work=$(mktemp -d)
mkfifo "$work/address"
# Only the processes that this script has started.
trap 'jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true; wait; rm -r "$work"' EXIT

# Takes flags of `coil serve`. Sets `server` and `url`, and returns once requests are accepted.
start_server() {
  taskset -c 0 "$coil" serve --port "${port:-0}" --data "$work/data" --set log_level=warning \
    --set "metrics.port=$metrics_port" "$@" >"$work/address" &
  server=$!
  url=$(grep -m1 -o -E 'https?://[^ ]*' "$work/address")
}

# Makes a key and a certificate for 127.0.0.1, in the one file that SSL_CERT_FILE then names.
make_certificate() {
  export SSL_CERT_FILE=$work/tls.pem
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=bench \
    -addext subjectAltName=IP:127.0.0.1 -keyout "$SSL_CERT_FILE" -out "$SSL_CERT_FILE" 2>/dev/null
}

stop_server() {
  kill "$server"
  wait "$server"
}

# The value of the metric $1, with its labels if it has any.
metric() {
  curl --silent --fail "http://127.0.0.1:$metrics_port/metrics" | awk -v name="$1" '$1 == name { print $2 }'
}

# Runs `coil load` with the flags after $1, and leaves its report in $work/report. Once a second,
# while it measures, it adds a line to $work/samples: the time, the server's user and system clock
# ticks, its resident pages, and what the command $1 prints.
run_load() {
  local line stat more
  : >"$work/samples"
  taskset -c 1 "$coil" load --url "$url" "${@:2}" 2>&1 >"$work/report" | while read -r line; do
    echo "$line" >&2
    [[ $line == measuring* ]] || continue
    more=$($1)
    read -ra stat <"/proc/$server/stat"
    echo "$EPOCHREALTIME ${stat[13]} ${stat[14]} ${stat[23]} $more" >>"$work/samples"
  done
}

# The figure $1 of the load's report.
reported() {
  awk -v name="$1" '$1 == name { print $2 }' "$work/report"
}

# Prints the figure $1, which is the awk expression $2. In it, `user` and `kernel` are the server's
# share of a core over the samples, rate[N] is the rise a second of the sampled command's Nth
# number, most[N] is its peak, and `first_mb` and `peak_mb` are the server's memory.
figure() {
  awk -v name="$1" -v hertz="$(getconf CLK_TCK)" -v page="$(getconf PAGESIZE)" '
    NR == 1 { split($0, first) }
    { for (i = 4; i <= NF; i++) if ($i > most[i - 4]) most[i - 4] = $i }
    END {
      for (i = 2; i <= NF; i++) rate[i - 4] = ($i - first[i]) / ($1 - first[1])
      user = rate[-2] / hertz; kernel = rate[-1] / hertz
      first_mb = first[4] * page / 1e6; peak_mb = most[0] * page / 1e6
      printf "%-28s%.3f\n", name, ('"$2"')
    }' "$work/samples"
}
