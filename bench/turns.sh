# shellcheck shell=bash
# Sourced by the benchmarks that compare two things on a machine whose speed drifts.

cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." || exit

# by_turns OLD_TITLE NEW_TITLE COMMAND…
# Runs "COMMAND… old" and "COMMAND… new" five times each, or TURNS times. Each prints lines of a
# figure's name and its value. For each figure, this prints both medians, and the median of the turns'
# ratios with their range.
by_turns() {
  local turn side sides figures='' output
  for ((turn = 0; turn < ${TURNS:-5}; turn++)); do
    # Each goes first on every other turn, so that a drift favours neither.
    sides=(old new)
    ((turn % 2 == 0)) || sides=(new old)
    for side in "${sides[@]}"; do
      output=$("${@:3}" "$side" 2>build/bench.log) || {
        tail build/bench.log >&2
        exit 1
      }
      figures+="$side ${output//$'\n'/$'\n'$side }"$'\n'
    done
  done
  summarise "$1" "$2" <<<"$figures"
}

summarise() {
  awk -v old_title="$1" -v new_title="$2" '
    function median(list, count,  i, j, swap) {
      for (i = 2; i <= count; i++)
        for (j = i; j > 1 && list[j] < list[j - 1]; j--) {
          swap = list[j]; list[j] = list[j - 1]; list[j - 1] = swap
        }
      return (list[int((count + 1) / 2)] + list[int(count / 2) + 1]) / 2
    }
    $1 == "old" && !old_count[$2] { names[++name_count] = $2 }
    $1 == "old" { olds[$2, ++old_count[$2]] = $3 }
    $1 == "new" { news[$2, ++new_count[$2]] = $3 }
    END {
      printf "%-28s%12s%12s  %s\n", "", old_title, new_title, "ratio"
      for (n = 1; n <= name_count; n++) {
        name = names[n]; turns = new_count[name]; ratios = 0
        for (i = 1; i <= turns; i++) {
          old[i] = olds[name, i] + 0; new[i] = news[name, i] + 0
          if (old[i] != 0) ratio[++ratios] = new[i] / old[i]
        }
        printf "%-28s%12.3f%12.3f", name, median(old, turns), median(new, turns)
        middle = ratios ? median(ratio, ratios) : 0
        if (ratios) printf "  %.2f (%.2f to %.2f)", middle, ratio[1], ratio[ratios]
        print ""
      }
    }'
}
