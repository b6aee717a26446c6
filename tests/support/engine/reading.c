#include "tests/support/engine/reading.h"

#include <check.h>
#include <string.h>

#include "server/wire/puzzle.h"
#include "tests/support/engine/puzzles.h"

void assert_same_puzzle(const hashi_puzzle *actual, const hashi_puzzle *expected)
{
    ck_assert_int_eq(hashi_width(actual), hashi_width(expected));
    ck_assert_int_eq(hashi_height(actual), hashi_height(expected));
    ck_assert_int_eq(hashi_island_count(actual), hashi_island_count(expected));
    for (int i = 0; i < hashi_island_count(expected); i++) {
        hashi_island one = hashi_island_at(actual, i), other = hashi_island_at(expected, i);
        if (one.x != other.x || one.y != other.y || one.clue != other.clue)
            ck_abort_msg("island %d differs", i);
    }
}

void assert_bytes_read(const void *bytes, size_t size, const char *rows)
{
    hashi_puzzle *actual, *expected = puzzle_of(rows);
    hashi_error error = {0};
    hashi_status status = wire_read_puzzle(bytes, size, &actual, &error);
    ck_assert_msg(status == HASHI_OK, "line %d: %s", error.line, error.message);
    assert_same_puzzle(actual, expected);
    hashi_puzzle_free(actual);
    hashi_puzzle_free(expected);
}

void assert_read(struct reading reading)
{
    assert_bytes_read(reading.text, strlen(reading.text), reading.rows);
}

void assert_refused(struct refusal refusal)
{
    hashi_puzzle *puzzle;
    hashi_error error = {0};
    size_t size = strlen(refusal.text);
    hashi_status status = wire_read_puzzle(refusal.text, size, &puzzle, &error);
    ck_assert_msg(status == refusal.status && error.line == refusal.line &&
                      strstr(error.message, refusal.cause),
                  "'%.80s' gave %s at line %d: %s", refusal.text, hashi_status_text(status),
                  error.line, error.message);
    ck_assert_ptr_null(puzzle);
    ck_assert_int_eq(wire_read_puzzle(refusal.text, size, &puzzle, NULL), refusal.status);
}
