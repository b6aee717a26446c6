// A game as the player sees it: its latest state from the service, plus the unsent changes. All of
// it is read from store.js and written there, so every tab shows the same.
//
// The service has undo and redo stacks of its own, without the marks. The history here mirrors
// their latest entries, so that an undo is drawn at once. It is valid until another device changes
// the game. Beyond it, an undo is left to the service, and is drawn when the reply comes.

import { get, post } from './api.js';
import { outboxOf } from './outbox.js';
import { Position } from './position.js';
import { countsOf, layOut } from './rules.js';
import { watchStorage } from './storage.js';
import { addChange, countHints, notesOf, remember } from './store.js';
import { saveNotes, snapshotOf, unsent } from './store.js';

/** Fetches a game into the store. @param {string} id @returns {Promise<FullGame>} */
export async function fetchGame(id) {
  const before = snapshotOf(id);
  const game = await get(`/games/${id}`);
  remember(game, before);
  return game;
}

export class Session extends Position {
  /** @type {Change[]} */
  pending = [];
  /** The seq that the game has once all its changes are sent. */
  #seq = 0;
  /** A new mark ends the redo history, though the service's stack still has entries. */
  #edited = false;

  /** @param {FullGame} game one that is in the store */
  constructor(game) {
    super(layOut(game.puzzle));
    /** @type {Snapshot} */
    this.game = { ...game, seenAt: Date.now() };
    this.outbox = outboxOf(game.id);
    this.#read();
  }

  get over() {
    return this.game.status !== 'playing';
  }

  get elapsedMs() {
    return this.game.elapsed_ms + (this.over ? 0 : Date.now() - this.game.seenAt);
  }

  /**
   * @param {() => void} listener runs when the game may have changed @param {AbortSignal} signal
   */
  watch(listener, signal) {
    const update = () => {
      this.#read();
      listener();
    };
    watchStorage(update, signal);
    this.outbox.addEventListener('change', update, { signal });
  }

  /** Sends what is unsent, and takes in what the player did on other devices. */
  async sync() {
    await this.outbox.flush();
    if (this.outbox.obstacle) throw this.outbox.obstacle;
    await fetchGame(this.game.id);
    this.#read();
  }

  /** @returns {Promise<Hint>} for the service's board, which the player is first brought to see */
  async hint() {
    await this.sync();
    const hint = await post(`/games/${this.game.id}/hint`);
    countHints(this.game.id, hint.hints_used);
    return hint;
  }

  /** @param {Way} way */
  can(way) {
    const serviceCan = this.game[`can_${way}`] && !(way === 'redo' && this.#edited);
    return super.can(way) || (serviceCan && !this.pending.length);
  }

  /** @protected @param {Change['kind']} kind @param {Edit} edit */
  apply(kind, edit) {
    super.apply(kind, edit);
    const { id } = this.game;
    const marksOnly = edit.moves?.length === 0;
    if (!marksOnly) addChange({ gameId: id, seq: ++this.#seq, kind, moves: edit.moves ?? [] });
    const edited = this.#edited || kind === 'moves' || kind === 'restart';
    saveNotes(id, { marks: this.marks, seq: this.#seq, history: this.history, edited });
    this.#read();
    this.outbox.flush();
  }

  #read() {
    const { id } = this.game;
    this.game = snapshotOf(id) ?? this.game;
    this.pending = this.over ? [] : unsent(id);
    this.#seq = this.pending.at(-1)?.seq ?? this.game.seq;
    const moves = this.pending.flatMap((change) => change.moves);
    this.counts = countsOf(this.layout, [...this.game.bridges, ...moves]);
    const { marks, seq, history, edited } = notesOf(id);
    const valid = seq === this.#seq;
    this.marks = marks;
    this.history = (valid && history) || { undo: [], redo: [] };
    this.#edited = valid && Boolean(edited);
  }
}
