// A game as the player sees it: its latest state from the service, plus the unsent changes.
//
// The service keeps the undo and redo stacks. The browser keeps a copy of their latest entries, so
// that an undo can be drawn at once. The copy is valid until another device changes the game.

import { get, post } from './api.js';
import { enqueue, flush, latestGame, obstacle, unsent } from './outbox.js';
import { bridgeOn, countsOf, layOut, linkOf } from './rules.js';
import { load, save } from './storage.js';

const GAMES_WITH_NOTES = 20;
const MIRRORED_STEPS = 500;

/** @typedef {Record<'undo' | 'redo', Bridge[][]>} Stacks */
/** @typedef {Stacks & {id: string, seq: number, marks: number[]}} Notes */

/** @returns {Notes[]} */
const allNotes = () => load('notes') ?? [];

/** @implements {Position} */
export class Session {
  /** @type {number[]} */ counts = [];
  /** @type {number[]} */ marks = [];
  /** @type {Change[]} */ pending = [];
  /** @type {Stacks} */ #stacks = { undo: [], redo: [] };
  #seq = 0;

  /** @param {FullGame} game */
  constructor(game) {
    /** @type {Game} */
    this.game = game;
    this.layout = layOut(game.puzzle);
    this.startedAt = Date.now() - game.elapsed_ms;
    this.update();
  }

  get over() {
    return this.game.status !== 'playing';
  }

  /** @param {Game | null} game is adopted if it is a later state of this game */
  update(game = latestGame()) {
    const { id, seq } = this.game;
    if (game?.id === id && (game.seq > seq || game.status !== 'playing') && !this.over) {
      this.game = game;
    }
    this.pending = this.over ? [] : unsent(id);
    this.#seq = this.pending.at(-1)?.seq ?? this.game.seq;
    const moves = this.pending.flatMap((change) => change.moves);
    this.counts = countsOf(this.layout, [...this.game.bridges, ...moves]);
    const notes = allNotes().find((each) => each.id === id);
    this.marks = notes?.marks ?? [];
    this.#stacks = notes?.seq === this.#seq ? notes : { undo: [], redo: [] };
  }

  /** Catches up with the player's other devices. */
  async refresh() {
    this.update(await get(`/games/${this.game.id}`));
  }

  /** @param {Link} link @param {number} count */
  build(link, count) {
    this.#change('moves', [bridgeOn(link, count)]);
  }

  /** @param {number[]} marks */
  mark(marks) {
    this.marks = marks;
    this.#saveNotes();
  }

  restart() {
    const built = this.layout.links.filter((link) => this.counts[link.id]);
    this.mark([]);
    if (built.length)
      this.#change(
        'restart',
        built.map((link) => bridgeOn(link, 0)),
      );
  }

  /** @param {'undo' | 'redo'} way */
  can(way) {
    return this.#stacks[way].length > 0 || (!this.pending.length && this.game[`can_${way}`]);
  }

  /** @param {'undo' | 'redo'} way */
  step(way) {
    if (this.can(way)) this.#change(way, this.#stacks[way].pop() ?? []);
  }

  /** @returns {Promise<Hint>} for the board as the player sees it */
  async hint() {
    await flush();
    if (obstacle) throw obstacle;
    const hint = await post(`/games/${this.game.id}/hint`);
    this.game.hints_used = hint.hints_used;
    return hint;
  }

  /** @param {Change['kind']} kind @param {Bridge[]} moves */
  #change(kind, moves) {
    const inverse = moves.map((move) => ({
      ...move,
      count: this.counts[linkOf(this.layout, move).id],
    }));
    const back = kind === 'undo' ? 'redo' : 'undo';
    const stacks = this.#stacks;
    stacks[back] = moves.length ? [...stacks[back], inverse].slice(-MIRRORED_STEPS) : [];
    if (kind === 'moves' || kind === 'restart') stacks.redo = [];
    enqueue({ gameId: this.game.id, seq: ++this.#seq, kind, moves });
    this.#saveNotes();
    this.update();
  }

  #saveNotes() {
    const { id } = this.game;
    const notes = { ...this.#stacks, id, seq: this.#seq, marks: this.marks };
    const others = allNotes().filter((each) => each.id !== id);
    save('notes', [notes, ...others].slice(0, GAMES_WITH_NOTES));
  }
}
