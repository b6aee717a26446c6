/* What sql.h promises, on whichever driver is under test. */
#include <string.h>

#include "tests/support/db/scratch_db.h"
#include "tests/support/db/toy_schema.h"
#include "tests/support/test.h"

static struct db *db;
static struct witness witness;

static void set_up(void)
{
    db = toy_db_open(witness_options(&witness, scratch_db()));
}

static void tear_down(void)
{
    db_close(db);
}

FIXTURE(set_up, tear_down)

/* Defines a test whose body is work that writes, and ends with that outcome. */
#define TEST_WORK(name, outcome)                                               \
    static void name##_body(struct db_tx *tx);                                 \
    static bool name##_work(struct db_tx *tx, void *unused)                    \
    {                                                                          \
        (void)unused;                                                          \
        name##_body(tx);                                                       \
        return true;                                                           \
    }                                                                          \
    TEST(name)                                                                 \
    {                                                                          \
        enum db_outcome got = db_write(db, name##_work, NULL);                 \
        ck_assert_msg(got == (outcome), "%d: %s", got, witness.first_failure); \
    }                                                                          \
    static void name##_body(struct db_tx *tx)

TEST_WORK(arguments_go_by_their_numbers, DB_OK)
{
    ck_assert_int_eq(
        sql_number(tx, "SELECT $3 * 100 + $1 * 10 + $2 - $3", sql_int(1), sql_int(2), sql_int(3)),
        309);
    ck_assert_int_eq(sql_number(tx, "SELECT $2", sql_int(1), sql_int(2)), 2);
}

TEST_WORK(values_come_back_as_they_went, DB_OK)
{
    static const char words[] = "Ɗanjuma 橋 '); -- \\ $1", bytes[] = {0, -1, '\\', 0};
    sql_run(tx, "INSERT INTO notes (number, words, bytes) VALUES ($1, $2, $3)", sql_int(INT64_MIN),
            sql_text(words), sql_blob(bytes, sizeof bytes));
    struct sql_rows *rows =
        sql_select(tx, "SELECT number, words, bytes, $1 FROM notes", sql_int(INT64_MAX));
    ck_assert(sql_next(rows));
    ck_assert(sql_take_int(rows) == INT64_MIN);
    char text[sizeof words], blob[sizeof bytes];
    sql_copy_text(rows, text, sizeof text);
    ck_assert_str_eq(text, words);
    ck_assert_uint_eq(sql_copy_blob(rows, blob, sizeof blob), sizeof bytes);
    ck_assert_mem_eq(blob, bytes, sizeof bytes);
    ck_assert(sql_take_int(rows) == INT64_MAX);
    ck_assert(!sql_next(rows));
    ck_assert(!sql_next(rows));
}

TEST_WORK(null_and_empty_are_told_apart, DB_OK)
{
    ck_assert(sql_number(tx, "SELECT $1 IS NULL", sql_int_or_null(0)));
    ck_assert(!sql_number(tx, "SELECT $1 IS NULL AND true", sql_blob(NULL, 0)));
    ck_assert(!sql_number(tx, "SELECT $1 IS NULL OR $2 IS NOT NULL", sql_text(""), sql_text(NULL)));
    toy_db_add(tx, 1);
    struct sql_rows *rows = sql_select(tx, "SELECT nullif(number, 1), words, bytes FROM notes");
    ck_assert(sql_next(rows));
    ck_assert_int_eq(sql_take_int(rows), 0);
    ck_assert_str_eq(sql_take_text(rows), "");
    size_t size = 1;
    ck_assert_ptr_nonnull(sql_take_blob(rows, &size));
    ck_assert_uint_eq(size, 0);
}

TEST_WORK(text_that_is_not_utf8_matches_nothing, DB_OK)
{
    static const char *const strays[] = {"\xff", "a\xc3", "\xed\xa0\x80", "\xc0\xaf", "\xf0\x9f"};
    for (int i = 0; i < LENGTH(strays); i++)
        ck_assert(!sql_number(tx, "SELECT 1 WHERE $1 = $1", sql_text(strays[i])));
}

TEST_WORK(sums_counts_and_truths_are_integers, DB_OK)
{
    static const int64_t numbers[] = {
        0, 7, -7, 10000, 100000000, 123456789012345678, -99990000, INT64_MAX, INT64_MIN};
    for (int i = 0; i < LENGTH(numbers); i++)
        ck_assert(sql_number(tx, "SELECT sum($1)", sql_int(numbers[i])) == numbers[i]);
    toy_db_add(tx, 3);
    toy_db_add(tx, 4);
    ck_assert_int_eq(sql_number(tx, "SELECT avg(number) FROM notes"), 3);
    ck_assert_int_eq(sql_number(tx, "SELECT count(*) > 1 FROM notes"), 1);
    ck_assert_int_eq(sql_number(tx, "SELECT -5"), -5);
    ck_assert_int_eq(sql_number(tx, "SELECT number FROM notes WHERE number > 4"), 0);
}

TEST_WORK(changed_rows_are_counted, DB_OK)
{
    for (int i = 1; i <= 3; i++)
        toy_db_add(tx, i);
    ck_assert_int_eq(sql_run(tx, "UPDATE notes SET words = 'x' WHERE number > 1"), 2);
    ck_assert_int_eq(sql_run(tx, "SELECT 1"), 0);
    ck_assert_int_eq(sql_run(tx, "INSERT INTO notes (number) VALUES (1) ON CONFLICT DO NOTHING"),
                     0);
    ck_assert_int_eq(sql_run(tx, "DELETE FROM notes RETURNING id"), 3);
    ck_assert_int_eq(sql_number(tx, "SELECT count(*) FROM margins"), 0);
}

TEST_WORK(other_queries_run_while_rows_are_read, DB_OK)
{
    for (int i = 1; i <= 3; i++)
        toy_db_add(tx, i);
    struct sql_rows *rows = sql_select(tx, "SELECT id, number FROM notes ORDER BY number");
    for (int i = 1; i <= 3; i++) {
        ck_assert(sql_next(rows));
        sql_run(tx, "INSERT INTO margins VALUES ($1, 0)", sql_int(sql_take_int(rows)));
        ck_assert_int_eq(sql_take_int(rows), i);
    }
    ck_assert_int_eq(sql_number(tx, "SELECT count(*) FROM margins"), 6);
}

TEST_WORK(a_query_starts_over_when_it_is_run_again, DB_OK)
{
    for (int i = 1; i <= 3; i++)
        toy_db_add(tx, i);
    for (int least = 1; least <= 3; least++) {
        struct sql_rows *rows = sql_select(
            tx, "SELECT number FROM notes WHERE number >= $1 ORDER BY 1", sql_int(least));
        ck_assert(sql_next(rows));
        ck_assert_int_eq(sql_take_int(rows), least);
    }
}

TEST_WORK(a_query_takes_effect_though_its_rows_are_not_read, DB_OK)
{
    sql_select(tx, "INSERT INTO notes (number) VALUES (1) RETURNING id");
    ck_assert_int_eq(sql_number(tx, "SELECT count(*) FROM notes"), 1);
}

static int64_t first_number(struct sql_rows *rows)
{
    ck_assert(sql_next(rows));
    return sql_take_int(rows);
}

/* The second round finds its statements prepared, so nothing waits between the queries. */
TEST_WORK(asked_queries_run_in_their_order_and_are_read_in_any, DB_OK)
{
    for (int notes = 0; notes < 2; notes++) {
        struct sql_rows *before = sql_ask(tx, "SELECT count(*) FROM notes");
        sql_send(tx, "INSERT INTO notes (number) VALUES ($1)", sql_int(notes));
        sql_ask(tx, "SELECT 'never read'");
        struct sql_rows *after = sql_ask(tx, "SELECT count(*) * 10 FROM notes");
        ck_assert_int_eq(first_number(after), 10 * (notes + 1));
        ck_assert_int_eq(first_number(before), notes);
        ck_assert(!sql_next(before));
    }
}

TEST_WORK(a_query_that_is_asked_again_gives_its_latest_rows, DB_OK)
{
    struct sql_rows *rows = NULL;
    for (int i = 1; i <= 3; i++)
        rows = sql_ask(tx, "SELECT $1", sql_int(i));
    ck_assert_int_eq(first_number(rows), 3);
}

TEST_WORK(an_asked_query_that_fails_leaves_the_later_ones_no_rows, DB_FAULT)
{
    for (int round = 0; round < 2; round++) {
        sql_ask(tx, "SELECT abs($1)", sql_int(round ? INT64_MIN : 1));
        ck_assert_int_eq(sql_next(sql_ask(tx, "SELECT 2")), round == 0);
    }
}

static bool read_beside_a_failure(struct db_tx *tx, void *unused)
{
    (void)unused;
    for (int round = 0; round < 2; round++) {
        struct sql_rows *sound = sql_ask(tx, "SELECT 'sound'");
        struct sql_rows *failing = sql_ask(tx, "SELECT abs($1)", sql_int(round ? INT64_MIN : 1));
        sql_next(sound);
        sql_next(failing);
    }
    return true;
}

TEST(a_failure_names_its_own_query_and_not_the_one_that_was_being_read)
{
    ck_assert_int_eq(db_write(db, read_beside_a_failure, NULL), DB_FAULT);
    ck_assert_ptr_nonnull(strstr(witness.first_failure, "SELECT abs("));
}
END_TEST

TEST_WORK(foreign_keys_hold, DB_FAULT)
{
    ck_assert_int_eq(sql_number(tx, "INSERT INTO margins VALUES (9, 9) RETURNING note"), 0);
    ck_assert(db_has_failed(tx));
}

TEST_WORK(a_missing_argument_is_a_fault, DB_FAULT)
{
    sql_number(tx, "SELECT $1 + $2", sql_int(1));
}

TEST_WORK(a_column_of_another_type_is_a_fault, DB_FAULT)
{
    ck_assert_int_eq(sql_number(tx, "SELECT '12'"), 0);
}

TEST_WORK(a_column_past_the_last_is_a_fault, DB_FAULT)
{
    struct sql_rows *rows = sql_select(tx, "SELECT 1");
    ck_assert(sql_next(rows));
    ck_assert_int_eq(sql_take_int(rows), 1);
    ck_assert_int_eq(sql_take_int(rows), 0);
}

TEST_WORK(a_text_that_does_not_fit_is_a_fault, DB_FAULT)
{
    struct sql_rows *rows = sql_select(tx, "SELECT 'four'");
    ck_assert(sql_next(rows));
    char text[4] = "x";
    sql_copy_text(rows, text, sizeof text);
    ck_assert_str_eq(text, "");
}

static bool go_on_after_a_failure(struct db_tx *tx, void *unused)
{
    (void)unused;
    toy_db_add(tx, 1);
    struct sql_rows *earlier = sql_select(tx, "SELECT number FROM notes");
    sql_run(tx, "SELECT no_such_column FROM notes");
    ck_assert(db_has_failed(tx));
    ck_assert(!sql_next(earlier));
    ck_assert(!sql_next(sql_select(tx, "SELECT 1")));
    ck_assert_int_eq(sql_run(tx, "INSERT INTO notes (number) VALUES (2)"), 0);
    ck_assert_int_gt(db_now(tx), 0);
    db_fail(tx, "a later failure");
    return true;
}

TEST(the_first_failure_sticks_and_undoes_the_work)
{
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(db_write(db, go_on_after_a_failure, NULL), DB_FAULT);
    ck_assert_ptr_nonnull(strstr(witness.first_failure, "no_such_column"));
    ck_assert_int_eq(toy_db_count(db), 0);
    ck_assert_int_eq(db_statistics(db).write_trouble, DB_OK);
    ck_assert_int_eq(toy_db_write(db, 1), DB_OK);
}

static bool add_one(struct db_tx *tx, void *unused)
{
    (void)unused;
    sql_run(tx, "INSERT INTO notes (number) VALUES (1)");
    return true;
}

TEST(reading_cannot_write)
{
    ck_assert_int_eq(db_read(db, add_one, NULL), DB_FAULT);
    ck_assert_int_eq(toy_db_count(db), 0);
}

static bool read_around_a_write(struct db_tx *tx, void *unused)
{
    (void)unused;
    ck_assert_int_eq(sql_number(tx, "SELECT count(*) FROM notes"), 0);
    ck_assert_int_eq(toy_db_write(db, 1), DB_OK);
    ck_assert_int_eq(sql_number(tx, "SELECT count(*) FROM margins"), 0);
    return false;
}

TEST(a_read_sees_one_snapshot_and_the_next_sees_the_write)
{
    ck_assert_int_eq(db_read(db, read_around_a_write, NULL), DB_DECLINED);
    ck_assert_int_eq(toy_db_count(db), 1);
}
