/* A scratch database without a daemon, on the clock of daemon.h. */
#ifndef TESTS_SUPPORT_DB_BARE_DB_H
#define TESTS_SUPPORT_DB_BARE_DB_H

#include "db/games.h"
#include "server/game/supply.h"

extern struct db *bare_db;

void bare_db_open(void);
void bare_db_open_at(const char *location);
void bare_db_close(void); /* also requires that the audit finds nothing */
const char *bare_db_location(void);

/* Runs work in one transaction, which must be committed. */
void bare_db_write(db_work *work, void *context);

/* Runs a function in one transaction, which is committed. */
void bare_db_run(void (*body)(struct db_tx *tx));

/* A test whose body is such a function, with its transaction in tx. It takes no END_TEST. */
#define TEST_IN_TRANSACTION(name)              \
    static void name##_body(struct db_tx *tx); \
    TEST(name)                                 \
    {                                          \
        bare_db_run(name##_body);              \
    }                                          \
    END_TEST                                   \
    static void name##_body(struct db_tx *tx)

int64_t bare_db_add_player(struct db_tx *tx);

/* From rows such as "3.3/.../1.1". The first stores nothing. The caller releases the puzzle. */
struct stored_puzzle *bare_db_new_puzzle(const char *rows);
struct stored_puzzle *bare_db_add_puzzle(struct db_tx *tx, const char *rows);

/* A generated puzzle, not yet stored. The caller releases it. */
struct stored_puzzle *bare_db_draft(struct puzzle_spec spec);

/* Fails the test with the first finding. */
void assert_sound(const char *location);

#endif
