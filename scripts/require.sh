#!/usr/bin/env bash
# Installs each system package that is missing. An argument is "CHECK:DEBIAN PACKAGES:FEDORA PACKAGES".
set -euo pipefail

debian=() fedora=()
for need in "$@"; do
    IFS=: read -r check deb rpm <<<"$need"
    # shellcheck disable=SC2206 # A list of words.
    $check &>/dev/null || { debian+=($deb); fedora+=($rpm); }
done
((${#debian[@]})) || exit 0

echo "installing ${debian[*]}" >&2
as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
if command -v apt-get >/dev/null; then
    as_root apt-get update -qq
    as_root apt-get install -y -qq "${debian[@]}"
elif command -v dnf >/dev/null; then
    as_root dnf install -y -q "${fedora[@]}"
else
    echo "error: install ${debian[*]} with this system's package manager, then run this again" >&2
    exit 1
fi
