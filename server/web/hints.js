// A hint in three stages: where to look, why, and then the bridge.

import { explain } from './api.js';
import { fill, h, icon } from './dom.js';
import { linkOf } from './rules.js';
import { t } from './text.js';
import { button } from './widgets.js';

const LABEL_OF_MAX = ['×', '≤1'];

/** @typedef {Remark & {sketches: Sketch[]}} Slide */

/** @param {Sketch[]} sketches @returns {Sketch[]} as the next step finds them */
const settled = (sketches) => sketches.map((sketch) => ({ ...sketch, proved: sketch.count }));

/**
 * One step may give a link a minimum and another a maximum. Its sketch then shows both.
 * @param {Sketch[]} known @param {Link} link @param {{min?: number, max?: number}} bound
 */
function withBound(known, link, { min, max }, suffix = '') {
  const { count = 0, label = '' } = known.find((sketch) => sketch.link === link) ?? {};
  return [
    ...settled(known).filter((sketch) => sketch.link !== link),
    {
      link,
      count: min ?? count,
      proved: count,
      label: (max === undefined ? label : LABEL_OF_MAX[max]) + suffix,
    },
  ];
}

/** @param {Step} step */
const oppositeOf = ({ min = 0, max }) => (max === undefined ? { max: min - 1 } : { min: max + 1 });

/**
 * Each slide also shows what the earlier steps proved. What followed from a supposition is erased
 * once the supposition has failed.
 * @param {Layout} layout @param {{steps?: Step[], conflict?: Remark}} proof @param {Sketch[]} known
 * @returns {Slide[]}
 */
function slidesOf(layout, { steps = [], conflict }, known = []) {
  const slides = [];
  for (const step of steps) {
    const link = linkOf(layout, step);
    if (step.conflict) {
      const sketches = withBound(known, link, oppositeOf(step), '?');
      slides.push({ ...step, sketches }, ...slidesOf(layout, step, sketches));
    }
    known = withBound(known, link, step);
    slides.push({ ...step, message: step.conclusion ?? step.message, sketches: known });
  }
  return conflict ? [...slides, { ...conflict, sketches: settled(known) }] : slides;
}

/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {string} message
 * @property {string | false} [note]
 * @property {string} onward the label of the main button
 * @property {() => unknown} next what that button does
 * @property {() => void} [back]
 */

export class Hints {
  #text = h('div', { role: 'status' });
  #buttons = h('div.row');
  element = h('section.hint', this.#text, this.#buttons);
  /** @type {(() => unknown) | null} what the panel's main button does */
  #next = null;
  /** @type {(() => boolean) | null} */
  #isSpent = null;

  /**
   * @param {import('./table.js').Table} table @param {() => Promise<Hint>} ask
   * @param {() => string} warning what the player must accept first, if anything
   */
  constructor(table, ask, warning = () => '') {
    this.table = table;
    this.ask = ask;
    this.warning = warning;
  }

  /** Asks for a hint, or goes on with the one that is open. */
  advance() {
    if (this.table.locked) return;
    const warning = this.warning();
    if (this.#next) this.#next();
    else if (warning) this.#offer(warning, t('hint.accept'));
    else this.#fetch();
  }

  /** Closes a hint whose move is made, or that relied on a bridge which has been removed. */
  review() {
    if (this.table.locked || this.#isSpent?.()) this.close();
  }

  close() {
    const { board } = this.table;
    if (this.element.contains(document.activeElement)) {
      board.islands.find((island) => island.tabIndex === 0)?.focus({ preventScroll: true });
    }
    this.#next = this.#isSpent = null;
    this.element.classList.remove('open');
    fill(this.#text);
    fill(this.#buttons);
    board.point([], []);
  }

  /** @param {string} message @param {string} onward */
  #offer(message, onward) {
    this.#show({ title: t('tool.hint'), message, onward, next: () => this.#fetch() });
  }

  async #fetch() {
    const { position, board } = this.table;
    const before = [...position.counts];
    const waiting = (this.#next = () => {});
    try {
      const hint = await this.ask();
      if (this.#next !== waiting) return;
      if (hint.kind === 'solved') return this.close();
      const link = linkOf(board.layout, hint.bridge);
      const sign = hint.kind === 'remove' ? -1 : 1;
      this.#isSpent = () =>
        sign * (position.counts[link.id] - hint.bridge.count) >= 0 ||
        before.some((count, id) => id !== link.id && position.counts[id] < count);
      this.#turnTo(hint, 0);
      this.review();
    } catch (error) {
      if (this.#next === waiting) this.#offer(explain(error), t('retry'));
    }
  }

  /** @param {Hint} hint @param {number} page 0, then one for each slide, then the bridge */
  #turnTo(hint, page) {
    const { board, position } = this.table;
    const { from, to, count } = hint.bridge;
    const removing = hint.kind === 'remove';
    const slides = slidesOf(board.layout, hint);
    const next = () => this.#turnTo(hint, page + 1);
    const back = () => this.#turnTo(hint, page - 1);
    const onward = t(page < slides.length ? (page ? 'next' : 'hint.why') : 'hint.reveal');
    if (page === 0) {
      const islands = slides[0]?.islands.length ? slides[0].islands : [from, to];
      const { clue, x, y } = board.layout.islands[islands[0]];
      const message = t(removing ? 'hint.mistake' : 'hint.look', clue, y + 1, x + 1);
      board.point(islands, []);
      this.#show({ title: t('hint.where'), message, onward, next });
    } else if (page <= slides.length) {
      const { islands, sketches, message } = slides[page - 1];
      const ahead = sketches.some(({ link, proved }) => proved > position.counts[link.id]);
      const note = ahead && t('hint.proved');
      board.point(islands, sketches);
      this.#show({ title: t('hint.step', page, slides.length), message, note, onward, next, back });
    } else {
      const link = linkOf(board.layout, hint.bridge);
      // Where there is no proof, the whole message says why not.
      const message = slides.length ? hint.advice : hint.message;
      const make = () => this.table.build(link, count);
      board.point([from, to], withBound([], link, removing ? { max: count } : { min: count }));
      this.#show({ title: t('hint.move'), message, onward: t('hint.make'), next: make, back });
    }
  }

  /** @param {Panel} panel */
  #show({ title, message, note, onward, next, back }) {
    const hadFocus = this.element.contains(document.activeElement);
    const main = button(onward, () => this.advance(), 'primary');
    const close = h(
      'button.close',
      { 'aria-label': t('close'), onclick: () => this.close() },
      icon('close'),
    );
    this.#next = next;
    this.element.classList.add('open');
    fill(this.#text, h('h2', title), h('p', message), note && h('p.note', note));
    fill(this.#buttons, main, back && button(t('back'), back, 'quiet'), close);
    if (hadFocus) main.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: 'nearest' });
  }
}
