// Changes that the service has not acknowledged, sent one at a time and in order.
//
// Each change is stored under its own key, so two tabs never overwrite each other's changes. A
// change gets its seq when it is made, so the service applies it once however often it is sent. If
// another device has used that seq, the unsent changes get new ones and are sent as plain moves.

import { ApiError, isPassing, post } from './api.js';
import { loadAll, load, save } from './storage.js';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** @type {Set<(refusal?: ApiError) => void>} */
const listeners = new Set();
/** @type {Promise<void> | null} */
let sending = null;
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;

/** @type {unknown} why the outbox is stuck, if it is */
export let obstacle = null;

/** @param {(refusal?: ApiError) => void} listener @param {AbortSignal} signal */
export function watch(listener, signal) {
  listeners.add(listener);
  signal.addEventListener('abort', () => listeners.delete(listener));
}

/** @param {ApiError} [refusal] */
const notify = (refusal) => listeners.forEach((listener) => listener(refusal));

/** @returns {Game | null} the last game that the service sent to any tab */
export const latestGame = () => load('game');

/** @param {string} [gameId] @returns {Change[]} */
export const unsent = (gameId) =>
  loadAll('change.')
    .filter((change) => !gameId || change.gameId === gameId)
    .sort((one, other) => one.order - other.order);

/** @param {Omit<Change, 'key' | 'order'>} change */
export function enqueue(change) {
  const key = `change.${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  save(key, { ...change, key, order: (unsent().at(-1)?.order ?? 0) + 1 });
  flush();
}

/** @param {Game} game */
function renumber({ id, seq }) {
  for (const change of unsent(id)) {
    save(change.key, change.moves.length ? { ...change, kind: 'moves', seq: ++seq } : null);
  }
}

/** @param {Change} change */
async function send({ key, gameId, seq, kind, moves }) {
  try {
    const body = kind === 'moves' ? { seq, moves } : { seq };
    const game = await post(`/games/${gameId}/${kind}`, body);
    const known = latestGame(); // another tab may be further on
    if (known?.id !== gameId || known.seq <= game.seq) save('game', game);
    save(key, null);
    notify();
  } catch (error) {
    if (!(error instanceof ApiError) || isPassing(error) || [401, 403].includes(error.status)) {
      throw error;
    }
    if (error.game) save('game', error.game);
    if (load(key)?.seq !== seq) return; // another tab has dealt with it
    if (error.game && error.code === 'seq_conflict') renumber(error.game);
    else save(key, null);
    notify(error.game ? undefined : error);
  }
}

/** @param {number} ms */
function retryIn(ms) {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(flush, ms);
}

async function drain() {
  try {
    for (let [change] = unsent(); change; [change] = unsent()) await send(change);
    obstacle = null;
    retryMs = FIRST_RETRY_MS;
  } catch (error) {
    obstacle = error;
    if (error instanceof ApiError && isPassing(error)) retryIn(Math.max(retryMs, error.retryMs));
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }
  notify();
}

/** Resolves when the outbox is empty or stuck. */
export function flush() {
  sending ??= drain().finally(() => {
    sending = null;
  });
  return sending;
}

addEventListener('online', flush);
addEventListener('storage', () => {
  notify();
  retryIn(FIRST_RETRY_MS); // in case the tab that made the change closes
});
