#!/bin/bash
# Fuzzes the targets named, or all, and prints a line of figures for each. See README.md.
set -euo pipefail
cd "$(dirname "$0")"
export DURATION=${DURATION:-600}
read -ra targets <<<"${*:-$(cargo +nightly fuzz list | xargs)}"

# There is no unsafe code for a sanitizer to watch, and comparisons of doubles guide nothing.
cargo +nightly fuzz build --sanitizer none --no-trace-compares --codegen-units 16

# The campaign runs copies, so that the sources may be changed and built meanwhile.
COPIES=$(mktemp -d)
export COPIES
trap 'rm -r "$COPIES"' EXIT
built=${CARGO_TARGET_DIR:-target}/$(rustc +nightly --print host-tuple)/release
(cd "$built" && cp "${targets[@]}" "$COPIES")

fuzz() {
    local target=$1 log=artifacts/$1.log verdict=passed TIMEFORMAT='%0R %0U %0S'
    mkdir -p "corpus/$target" "artifacts/$target"
    {
        time nice -n 19 "$COPIES/$target" "corpus/$target" "seeds/$target" \
            -artifact_prefix="artifacts/$target/" -max_total_time="$DURATION" -max_len=1024 \
            -len_control=0 -entropic_scale_per_exec_time=1 -rss_limit_mb=4096 -timeout=200 \
            -print_final_stats=1
    } &>"$log" || verdict=FAILED
    read -r wall user system < <(tail -1 "$log")
    runs=$(awk '/number_of_executed_units/ { print $2 }' "$log")
    echo "$target $verdict: $wall s, $((user + system)) s of CPU, $runs runs; see fuzz/$log"
    [[ $verdict == passed ]]
}
export -f fuzz
# shellcheck disable=SC2016
printf '%s\n' "${targets[@]}" | xargs -P "${JOBS:-2}" -n 1 bash -c 'fuzz "$0"'
