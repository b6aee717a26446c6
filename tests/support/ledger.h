/* A scratch database without a daemon, on the clock of daemon.h. */
#ifndef TESTS_SUPPORT_LEDGER_H
#define TESTS_SUPPORT_LEDGER_H

#include "db/games.h"

extern struct db *ledger;

void ledger_open(void);
void ledger_close(void); /* also requires that the audit finds nothing */
const char *ledger_location(void);

/* Runs work in one transaction, which must be committed. */
void ledger_write(db_work *work, void *context);

int64_t ledger_add_player(struct db_tx *tx);

/* From rows such as "3.3/.../1.1". The caller releases it. */
struct stored_puzzle *ledger_add_puzzle(struct db_tx *tx, const char *rows);

/* Fails the test with the first finding. */
void assert_sound(const char *location);

#endif
