#!/usr/bin/env bash
# Tests the C interface, installs it, and runs programs outside the checkout against that.
set -euo pipefail
cd "$(dirname "$0")"
../../scripts/require.sh "c++ --version:g++:gcc-c++" "cmake --version:cmake:cmake" \
    "pkg-config --version:pkg-config:pkgconf" "valgrind --version:valgrind:valgrind"
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/../target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
warnings="-Wall -Wextra -Wpedantic -Werror"
memcheck=(valgrind --quiet --error-exitcode=1 --leak-check=full)

cargo test --locked

cmake -S . -B "$scratch/build" -DEXACTGON_PROFILE=dev -DEXACTGON_TARGET_DIR="$CARGO_TARGET_DIR" -DCMAKE_INSTALL_LIBDIR=lib
cmake --build "$scratch/build"
cmake --install "$scratch/build" --prefix "$scratch/prefix"

cp -r examples "$scratch/examples"
cmake -S "$scratch/examples" -B "$scratch/programs" -DCMAKE_PREFIX_PATH="$scratch/prefix" \
    -DCMAKE_C_FLAGS="$warnings" -DCMAKE_CXX_FLAGS="$warnings" -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON
cmake --build "$scratch/programs"
"${memcheck[@]}" "$scratch/programs/plate"
"${memcheck[@]}" "$scratch/programs/pocket"

# shellcheck disable=SC2046,SC2086 # Lists of flags.
cc $warnings ../parity/replay.c -o "$scratch/replay" -Wl,-rpath,"$scratch/prefix/lib" \
    $(PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig pkg-config --cflags --libs exactgon)
cargo run --locked --quiet --example cases | "$scratch/replay"
