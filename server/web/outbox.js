// Sends each game's unsent changes, one at a time and in order.
//
// A change gets its seq when it is made, so any tab may send it, any number of times, and the
// service applies it once. It is removed only when the service has taken it, or has refused that
// very change by its code. After any other failure it is kept, and tried again.

import { post } from './api.js';
import { flashNotice } from './notice.js';
import { ApiError, explain, isPassing } from './problems.js';
import { forgetHistory, isUnsent, remember, removeChange } from './store.js';
import { saveChange, snapshotOf, unsent } from './store.js';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;
const REFUSALS = [
  'crossing',
  'not_in_line',
  'jumps_island',
  'too_many_bridges',
  'too_many_changes',
];

/**
 * Gives the unsent changes new places after the service's latest. An undo would then take back
 * something else, so each is sent as the plain moves that the player saw it make.
 * @param {string} gameId @param {number} seq of the service's latest change
 */
function renumber(gameId, seq) {
  forgetHistory(gameId);
  for (const change of unsent(gameId)) {
    if (change.moves.length) saveChange({ ...change, kind: 'moves', seq: ++seq });
    else removeChange(change);
  }
}

/** @param {Change} change @param {ApiError} error is thrown again unless it settles the change */
function settle(change, error) {
  const { game } = error.problem;
  if (game && error.code === 'seq_conflict') {
    renumber(game.id, game.seq);
  } else if (game && error.code === 'game_finished') {
    unsent(game.id).forEach(removeChange);
  } else if (REFUSALS.includes(error.code ?? '')) {
    removeChange(change);
    renumber(change.gameId, change.seq - 1);
    flashNotice('refused', explain(error));
  } else {
    throw error;
  }
}

/** @param {Change} change */
async function send(change) {
  const { gameId, seq, kind, moves } = change;
  const before = snapshotOf(gameId);
  try {
    const game = await post(
      `/games/${gameId}/${kind}`,
      kind === 'moves' ? { seq, moves } : { seq },
    );
    if (game?.id !== gameId) throw new ApiError(); // something else has answered for the service
    remember(game, before);
    removeChange(change);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.problem.game) remember(error.problem.game, before);
    if (isUnsent(change)) settle(change, error);
  }
}

/** Each game has its own, so that one which is stuck holds up no other. */
class Outbox extends EventTarget {
  /** @type {unknown} why it is stuck, if it is; a "change" event follows each try */
  obstacle = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;

  /** @param {string} gameId */
  constructor(gameId) {
    super();
    this.gameId = gameId;
  }

  /** Resolves when the outbox is empty or stuck. */
  flush() {
    return (this.#sending ??= this.#drain().finally(() => {
      this.#sending = null;
      this.dispatchEvent(new Event('change'));
    }));
  }

  async #drain() {
    clearTimeout(this.#retryTimer);
    try {
      for (let change; (change = unsent(this.gameId)[0]); this.obstacle = null) await send(change);
      this.obstacle = null;
      this.#retryMs = FIRST_RETRY_MS;
    } catch (error) {
      this.obstacle = error;
      if (!isPassing(error)) return;
      const waitMs = Math.max(this.#retryMs, /** @type {ApiError} */ (error).retryMs);
      this.#retryTimer = setTimeout(() => this.flush(), waitMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    }
  }
}

/** @type {Record<string, Outbox>} */
const outboxes = {};

/** @param {string} gameId */
export const outboxOf = (gameId) => (outboxes[gameId] ??= new Outbox(gameId));

/** Resolves when every game's outbox is empty or stuck. */
export const flushAll = () => Promise.all(unsent().map(({ gameId }) => outboxOf(gameId).flush()));

let takeOverTimer = 0;
addEventListener('online', flushAll);
// The tab that made a change may close before it has sent it.
addEventListener('storage', () => {
  clearTimeout(takeOverTimer);
  takeOverTimer = setTimeout(flushAll, FIRST_RETRY_MS);
});
