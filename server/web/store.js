// The one owner of each game's state in this browser. Every tab reads it from here, and follows it
// with `watchStorage`. A game has three parts:
//
//   snapshot   its latest state from the service
//   changes    what the player has done since, which outbox.js sends
//   notes      the marks and the undo history, which the service does not know

import { identity } from './identity.js';
import { load, loadAll, randomKey, save } from './storage.js';

const GAMES_KEPT = 20;

/** @param {string} id @returns {Snapshot | null} */
export const snapshotOf = (id) => load(`game.${id}`);

/**
 * Stores a game that the service has sent. Replies can overtake each other, so it is ignored if a
 * later state was stored while its request was under way.
 * @param {Game} game @param {Snapshot | null} before the snapshot when the request was made
 */
export function remember(game, before) {
  const stored = snapshotOf(game.id);
  const overtaken =
    stored &&
    stored.seenAt !== before?.seenAt &&
    (stored.seq > game.seq || (stored.status !== 'playing' && game.status === 'playing'));
  if (overtaken) return;
  save(`game.${game.id}`, {
    ...game,
    hints_used: Math.max(game.hints_used, stored?.hints_used ?? 0),
    puzzle: undefined,
    faults: undefined,
    playerId: stored?.playerId ?? identity()?.id,
    seenAt: Date.now(),
  });
  if (!stored) prune();
}

/** @param {string} id @param {number} count the hints that the service has charged for */
export function countHints(id, count) {
  const stored = snapshotOf(id);
  if (stored) save(`game.${id}`, { ...stored, hints_used: count });
}

/** @param {string} id @returns {Notes} */
export function notesOf(id) {
  /** @type {{id: string, marks: number[]}[]} version 1.0.0 kept all games' marks in one list */
  const listed = load('notes') ?? [];
  return load(`notes.${id}`) ?? { marks: listed.find((each) => each.id === id)?.marks ?? [] };
}

/** @param {string} id @param {Notes} notes */
export const saveNotes = (id, notes) => save(`notes.${id}`, notes);

/** @param {string} id of a game whose history may not match the service's. Its marks stay. */
export function forgetHistory(id) {
  const { marks } = notesOf(id);
  save(`notes.${id}`, marks.length ? { marks } : null);
}

/**
 * Another player's changes are left alone, and are sent if this browser becomes that player again.
 * @param {string} [gameId] @returns {Change[]} the oldest first
 */
export const unsent = (gameId) =>
  loadAll('change.')
    .filter(({ playerId }) => !playerId || playerId === identity()?.id)
    .filter((change) => !gameId || change.gameId === gameId)
    .sort((one, other) => one.order - other.order);

/**
 * Each change has a key of its own, so two tabs never overwrite each other's.
 * @param {Pick<Change, 'gameId' | 'seq' | 'kind' | 'moves'>} change
 */
export function addChange(change) {
  const order = (unsent().at(-1)?.order ?? 0) + 1;
  saveChange({ ...change, key: `change.${randomKey()}`, order, playerId: identity()?.id });
}

/** @param {Change} change */
export const saveChange = (change) => save(change.key, change);

/** @param {Change} change */
export const removeChange = (change) => save(change.key, null);

/** @param {Change} change @returns {boolean} false if another tab has sent or renumbered it */
export const isUnsent = (change) => load(change.key)?.seq === change.seq;

/** Of older games only unsent changes stay, and the marks of those that are unfinished. */
function prune() {
  /** @type {Snapshot[]} */
  const snapshots = loadAll('game.').sort((one, other) => other.seenAt - one.seenAt);
  for (const { id, status } of snapshots.slice(GAMES_KEPT)) {
    if (unsent(id).length) continue;
    save(`game.${id}`, null);
    if (status === 'playing') forgetHistory(id);
    else save(`notes.${id}`, null);
  }
}

/** Removes the games of the current player, who has been deleted. */
export function forgetGames() {
  unsent().forEach(removeChange);
  for (const { id, playerId } of loadAll('game.')) {
    if (playerId === identity()?.id)
      for (const part of ['game', 'notes']) save(`${part}.${id}`, null);
  }
}
