#include "engine/format/blocks.h"

#include <limits.h>

#include "engine/format/outline.h"
#include "engine/format/trial.h"

/* The first few blocks speak for the rest, which bounds the work. */
enum { MOST_BLOCKS_TRIED = 8, LEAST_PUZZLE_HEIGHT = 3 };

/* Whether the lines that lie between two rows end a block. */
static bool is_boundary(const struct blocks *blocks, struct span between)
{
    bool has_blank = false, has_comment = false;
    while (!span_is_empty(between)) {
        struct span line = hashi_take_until(&between, '\n');
        if (hashi_is_comment(line))
            has_comment = true;
        else if (blocks->water_is_marked || span_is_empty(hashi_trim(line, " \f")))
            has_blank = true;
    }
    return (has_blank || blocks->boundary == BOUNDARY_COMMENT) &&
           (has_comment || blocks->boundary == BOUNDARY_BLANK);
}

void hashi_skip_water_rows(struct passage *lines)
{
    for (struct passage rest = *lines; !span_is_empty(rest.text); rest.line++) {
        struct passage start = rest;
        struct span line = hashi_take_until(&rest.text, '\n');
        if (span_is_empty(line))
            *lines = start;
        if (span_is_empty(line) || !span_is_empty(hashi_trim(line, PADDING)))
            return;
    }
}

bool hashi_take_block(struct blocks *blocks, struct passage *block)
{
    struct passage rest = blocks->lines, row;
    struct preamble preamble;
    if (hashi_take_preamble(&rest, &preamble) != LINE_ROW || !hashi_take_content_line(&rest, &row))
        return false;
    *block = blocks->lines;
    for (struct passage end = rest; hashi_take_content_line(&rest, &row); end = rest) {
        struct span between = {end.text.start, row.text.start};
        while (!span_is_empty(between) && between.end[-1] != '\n')
            between.end--;
        if (is_boundary(blocks, between)) {
            hashi_skip_water_rows(&end);
            block->text.end = end.text.start;
            blocks->lines = end;
            return true;
        }
    }
    blocks->lines.text.start = blocks->lines.text.end;
    return true;
}

static bool has_several_blocks(struct blocks blocks)
{
    struct passage block;
    return hashi_take_block(&blocks, &block) && !span_is_empty(blocks.lines.text);
}

static enum trial try_block(struct passage block, struct draft *draft)
{
    struct preamble preamble;
    hashi_take_preamble(&block, &preamble);
    return hashi_try(hashi_read_rows, block, &preamble, draft);
}

static int count_rows(struct passage block)
{
    struct preamble preamble;
    hashi_take_preamble(&block, &preamble);
    int count = 0;
    struct rows rows = hashi_rows(block);
    for (struct passage row; hashi_take_row(&rows, &row);)
        count++;
    return count;
}

/* What the first blocks are, when each is read by itself. */
struct block_trials {
    int count, solvable, refused;
    int least_height, greatest_height;
};

static struct block_trials try_blocks(struct blocks blocks, struct draft *draft)
{
    struct block_trials trials = {.least_height = INT_MAX};
    struct passage block;
    for (; trials.count < MOST_BLOCKS_TRIED && hashi_take_block(&blocks, &block); trials.count++) {
        int height = count_rows(block);
        trials.least_height = height < trials.least_height ? height : trials.least_height;
        trials.greatest_height = height > trials.greatest_height ? height : trials.greatest_height;
        enum trial trial = try_block(block, draft);
        trials.solvable += trial == TRIAL_SOLVABLE;
        trials.refused += trial == TRIAL_REFUSED;
    }
    return trials;
}

/* Solutions are the best evidence. The next best is that the puzzles of one file mostly have one
 * size, while a stray blank line falls anywhere. */
static enum grouping group_blocks(struct blocks blocks, struct draft *draft)
{
    struct block_trials parts = try_blocks(blocks, draft);
    bool has_headings = blocks.boundary == BOUNDARY_HEADING;
    bool are_alike = parts.least_height == parts.greatest_height;
    if (parts.least_height == 1 && !has_headings)
        return ONE_PUZZLE;
    if (parts.solvable == parts.count && (are_alike || has_headings || parts.count > 2))
        return SEVERAL_PUZZLES;
    enum trial whole = try_block(blocks.lines, draft);
    if (has_headings)
        return whole == TRIAL_SOLVABLE && parts.solvable == 0 ? ONE_PUZZLE : SEVERAL_PUZZLES;
    if (parts.solvable == parts.count)
        return whole == TRIAL_SOLVABLE ? ONE_OR_SEVERAL : SEVERAL_PUZZLES;
    if (whole == TRIAL_SOLVABLE || parts.least_height < LEAST_PUZZLE_HEIGHT)
        return ONE_PUZZLE;
    if (2 * parts.solvable >= parts.count)
        return are_alike || whole == TRIAL_REFUSED ? SEVERAL_PUZZLES : ONE_OR_SEVERAL;
    if (parts.refused > 0)
        return ONE_PUZZLE;
    return whole == TRIAL_REFUSED ? SEVERAL_PUZZLES : are_alike ? ONE_OR_SEVERAL : ONE_PUZZLE;
}

/* Most texts have no line but rows between their first row and their last. */
static bool has_gaps(struct passage rows)
{
    int previous = 0;
    for (struct passage row; hashi_take_content_line(&rows, &row); previous = row.line)
        if (previous > 0 && row.line > previous + 1)
            return true;
    return false;
}

enum grouping hashi_group_rows(struct passage lines, struct blocks *blocks, struct draft *draft)
{
    struct passage rows = lines;
    struct preamble preamble;
    if (hashi_take_preamble(&rows, &preamble) != LINE_ROW || preamble.has_header_row ||
        !has_gaps(rows))
        return ONE_PUZZLE;
    struct outline grid = hashi_find_outline(hashi_rows(rows), preamble.separator);
    /* A title's size confirms one grid, unless the rows could be lists. */
    if (grid.width > UNNAMED_COLUMNS && size_is(preamble.size, grid.width, grid.height))
        return ONE_PUZZLE;
    for (enum boundary boundary = 0; boundary < BOUNDARY_COUNT; boundary++) {
        *blocks = (struct blocks){lines, boundary, grid.water > 0};
        if (has_several_blocks(*blocks))
            return group_blocks(*blocks, draft);
    }
    return ONE_PUZZLE;
}
