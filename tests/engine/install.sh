#!/bin/sh
# Run by `make test-install`. The client is the example in docs/library.md, and the output that it
# must give is the one shown there.
# shellcheck disable=SC2086 # $CC, $CXX and the flags may each be several words
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
stage="$scratch/stage"
prefix=/opt/gadoji
library="$stage$prefix/lib/libhashi.a"

fail() {
    echo "test-install: $*" >&2
    exit 1
}

# The lines of the manual's code block of this language.
block() {
    awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' docs/library.md
}

installed_files() {
    (cd "$stage$prefix" && find . -type f | LC_ALL=C sort | xargs)
}

$MAKE --silent install DESTDIR="$stage" PREFIX=$prefix
[ "$(installed_files)" = "./bin/gadoji ./include/hashi.h ./lib/libhashi.a ./lib/pkgconfig/hashi.pc" ] ||
    fail "these were installed: $(installed_files)"
[ "$(echo 2.3/.../..1 | "$stage$prefix/bin/gadoji" solve --count)" = 1 ] ||
    fail "the installed program does not solve a puzzle"

export PKG_CONFIG_LIBDIR="$stage$prefix/lib/pkgconfig" PKG_CONFIG_SYSROOT_DIR="$stage"
flags=$(PKG_CONFIG_PATH='' pkg-config --cflags --libs hashi)
grep -qF "HASHI_VERSION \"$(PKG_CONFIG_PATH='' pkg-config --modversion hashi)\"" engine/hashi.h ||
    fail "hashi.pc and hashi.h differ on the version"

block c >"$scratch/example.c"
block text >"$scratch/expected"
strict="-Wall -Wextra -Wpedantic -Werror"
for compiler in "$CC -std=c99" "$CXX -x c++"; do
    $compiler $strict "$scratch/example.c" $flags -o "$scratch/example"
    "$scratch/example" | diff "$scratch/expected" - || fail "the example's output differs"
done

# Taking in every object shows a symbol that is defined twice, or that libc does not supply.
$CC "$scratch/example.c" -I"$stage$prefix/include" -o "$scratch/whole" \
    -Wl,--whole-archive "$library" -Wl,--no-whole-archive -nodefaultlibs -lc -lgcc ||
    fail "the whole library does not link against libc alone"

foreign=$(nm --extern-only --defined-only "$library" | awk 'NF == 3 && $3 !~ /^hashi_/ { print $3 }')
[ -z "$foreign" ] || fail "these symbols lack the prefix hashi_: $foreign"

state=$(objdump --syms "$library" | awk '/ O (\.bss|\.data|\*COM\*)/ && !/\.rel\.ro/ { print $NF }')
[ -z "$state" ] || fail "these are global state: $state"

$MAKE --silent uninstall DESTDIR="$stage" PREFIX=$prefix
[ -z "$(installed_files)" ] || fail "uninstall left $(installed_files)"
echo "test-install: passed"
