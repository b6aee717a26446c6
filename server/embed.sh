#!/bin/sh
# Writes the C that server/embedded.h declares, for the files that are named.
set -eu

array() {
    echo "static const unsigned char $1[] = {"
    od -A n -v -t u1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
}

echo '#include "server/embedded.h"'
gzip -n </dev/null >/dev/null # a failure inside a pipeline would go unnoticed

n=0
for file; do
    n=$((n + 1))
    array "plain$n" <"$file"
    gzip -9 -n <"$file" | array "gzipped$n"
done

echo 'const struct embedded_file embedded_files[] = {'
n=0
for file; do
    n=$((n + 1))
    echo "{\"${file##*/}\", plain$n, sizeof plain$n - 1, gzipped$n, sizeof gzipped$n - 1},"
done
echo '{0}};'
