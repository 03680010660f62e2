#!/usr/bin/env bash
# Runs every test of the crate, with all features. Arguments go to `cargo test`.
set -euo pipefail
cd "$(dirname "$0")/.."

# The feature `rational` builds GMP, which takes a C compiler, make and m4.
missing=()
command -v cc >/dev/null || missing+=(gcc)
command -v make >/dev/null || missing+=(make)
command -v m4 >/dev/null || missing+=(m4)
if ((${#missing[@]})); then
    echo "installing ${missing[*]}" >&2
    as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
    if command -v apt-get >/dev/null; then
        as_root apt-get update -qq
        as_root apt-get install -y -qq libc6-dev "${missing[@]}"
    elif command -v dnf >/dev/null; then
        as_root dnf install -y -q diffutils "${missing[@]}"
    else
        echo "error: install ${missing[*]} with this system's package manager, then run this again" >&2
        exit 1
    fi
fi

cargo test --locked --all-features "$@"
