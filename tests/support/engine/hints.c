#include "tests/support/engine/hints.h"

#include <stdio.h>

#include "tests/support/engine/puzzles.h"
#include "tests/support/test.h"

hashi_hint *hint_on(const hashi_puzzle *puzzle, const uint8_t *board)
{
    uint8_t solution[HASHI_MAX_LINKS];
    int solutions;
    hashi_hint *hint;
    ck_assert_int_eq(hashi_solve(puzzle, NULL, &solutions, solution, NULL), HASHI_OK);
    ck_assert_int_eq(solutions, 1);
    ck_assert_int_eq(hashi_find_hint(puzzle, solution, board, NULL, &hint), HASHI_OK);
    return hint;
}

static void print_conflict(FILE *line, const hashi_conflict *conflict)
{
    if (conflict->code == HASHI_NO_FAULT)
        return;
    fprintf(line, " -> %s", hashi_fault_name(conflict->code));
    for (int i = 0; i < conflict->island_count; i++)
        fprintf(line, " %d", conflict->islands[i]);
}

static void print_steps(FILE *line, const hashi_puzzle *puzzle, const hashi_step *steps, int count)
{
    for (int i = 0; i < count; i++) {
        hashi_link ends = hashi_link_at(puzzle, steps[i].link);
        fprintf(line, "%s %s %d-%d%s%d", i ? "," : "", hashi_technique_name(steps[i].technique),
                ends.from, ends.to, steps[i].bound == HASHI_AT_LEAST ? ">=" : "<=", steps[i].count);
        if (steps[i].technique == HASHI_LOOKAHEAD) {
            fputs(" (", line);
            print_steps(line, puzzle, steps[i].steps, steps[i].step_count);
            print_conflict(line, &steps[i].conflict);
            fputs(" )", line);
        }
    }
}

const char *hint_line(const char *rows, const char *bridges)
{
    static char text[1000];
    uint8_t board[HASHI_MAX_LINKS];
    hashi_puzzle *puzzle = puzzle_of(rows);
    board_of(puzzle, bridges, board);
    hashi_hint *hint = hint_on(puzzle, board);
    FILE *line = fmemopen(text, sizeof text, "w");
    ck_assert_ptr_nonnull(line);
    if (hint->kind == HASHI_HINT_SOLVED) {
        fputs("solved", line);
    } else {
        hashi_link ends = hashi_link_at(puzzle, hint->link);
        fprintf(line, "%s %d-%d %d:", hint->kind == HASHI_HINT_BUILD ? "build" : "remove",
                ends.from, ends.to, hint->count);
        print_steps(line, puzzle, hint->steps, hint->step_count);
        print_conflict(line, &hint->conflict);
    }
    fclose(line);
    hashi_hint_free(hint);
    hashi_puzzle_free(puzzle);
    return text;
}

int hint_length(const hashi_hint *hint)
{
    int length = hint->step_count;
    for (int i = 0; i < hint->step_count; i++)
        length += hint->steps[i].step_count;
    return length;
}

int word_count(const char *message)
{
    int words = 1;
    for (; *message; message++)
        words += *message == ' ';
    return words;
}

int median_of_tally(const int *tally, int size)
{
    int total = 0, median = 0;
    for (int i = 0; i < size; i++)
        total += tally[i];
    for (int seen = 0; median < size && (seen += tally[median]) <= total / 2;)
        median++;
    return median;
}
