// A hint in three stages: where to look, why, and then the bridge.

import { explain } from './api.js';
import { fill, h, icon } from './dom.js';
import { linkOf } from './rules.js';
import { t } from './text.js';
import { button } from './widgets.js';

const LOWER_BOUNDS = ['', '≥1', ''];
const UPPER_BOUNDS = ['×', '≤1'];

/** @typedef {Remark & {sketches: Sketch[]}} Slide */

/** @param {Layout} layout @param {Step} bound @returns {Sketch} */
function sketchOf(layout, bound) {
  const { min = 0, max } = bound;
  const label = max === undefined ? LOWER_BOUNDS[min] : UPPER_BOUNDS[max];
  return { link: linkOf(layout, bound), count: min, label };
}

/**
 * Each slide keeps what the steps before it showed. What follows from a supposition goes with it.
 * @param {Layout} layout @param {{steps?: Step[], conflict?: Remark}} proof @param {Sketch[]} known
 * @returns {Slide[]}
 */
function slidesOf(layout, { steps = [], conflict }, known = []) {
  const slides = [];
  /** @param {Sketch} sketch */
  const adding = (sketch) => [...known.filter(({ link }) => link !== sketch.link), sketch];
  for (const step of steps) {
    if (step.conflict) {
      const opposite =
        step.max === undefined
          ? { min: 0, max: Number(step.min) - 1 }
          : { min: step.max + 1, max: undefined };
      const sketch = sketchOf(layout, { ...step, ...opposite });
      const sketches = adding({ ...sketch, label: `${sketch.label}?` });
      slides.push({ ...step, sketches }, ...slidesOf(layout, step, sketches));
    }
    known = adding(sketchOf(layout, step));
    slides.push({ ...step, message: step.conclusion ?? step.message, sketches: known });
  }
  return conflict ? [...slides, { ...conflict, sketches: known }] : slides;
}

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
    if (this.#next) this.#next();
    else if (this.warning())
      this.#show(t('tool.hint'), this.warning(), t('hint.accept'), () => this.#fetch());
    else this.#fetch();
  }

  /** Closes a hint whose move is made, or whose reasons the player has taken away. */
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
      this.#show(t('tool.hint'), explain(error), t('retry'), () => this.#fetch());
    }
  }

  /** @param {Hint} hint @param {number} page 0, then one for each slide, then the bridge */
  #turnTo(hint, page) {
    const { board } = this.table;
    const { from, to, count } = hint.bridge;
    const link = linkOf(board.layout, hint.bridge);
    const slides = slidesOf(board.layout, hint);
    const next = () => this.#turnTo(hint, page + 1);
    const back = () => this.#turnTo(hint, page - 1);
    const onward = t(page < slides.length ? (page ? 'next' : 'hint.why') : 'hint.reveal');
    if (page === 0) {
      const islands = slides[0]?.islands.length ? slides[0].islands : [from, to];
      const { clue, x, y } = board.layout.islands[islands[0]];
      board.point(islands, []);
      this.#show(t('hint.where'), t('hint.look', clue, y + 1, x + 1), onward, next);
    } else if (page <= slides.length) {
      const { islands, sketches, message } = slides[page - 1];
      board.point(islands, sketches);
      this.#show(t('hint.step', page, slides.length), message, onward, next, back);
    } else {
      const label = hint.kind === 'remove' ? UPPER_BOUNDS[count] : '';
      board.point([from, to], [{ link, count, label }]);
      this.#show(
        t('hint.move'),
        hint.advice,
        t('hint.make'),
        () => this.table.build(link, count),
        back,
      );
    }
  }

  /**
   * @param {string} title @param {string} message
   * @param {string} label @param {() => unknown} next @param {() => void} [back]
   */
  #show(title, message, label, next, back) {
    const hadFocus = this.element.contains(document.activeElement);
    const main = button(label, () => this.advance(), 'primary');
    const close = h(
      'button.close',
      { 'aria-label': t('close'), onclick: () => this.close() },
      icon('close'),
    );
    this.#next = next;
    this.element.classList.add('open');
    fill(this.#text, h('h2', title), h('p', message));
    fill(this.#buttons, main, back && button(t('back'), back, 'quiet'), close);
    if (hadFocus) main.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: 'nearest' });
  }
}
