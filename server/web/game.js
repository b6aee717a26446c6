// The screen on which a game is played: its board, clock and tools.

import { explain, isPassing } from './api.js';
import { fill, h } from './dom.js';
import { Hints } from './hints.js';
import { flush, obstacle, watch } from './outbox.js';
import { result } from './result.js';
import { Session } from './session.js';
import { Table } from './table.js';
import { duration, t } from './text.js';
import { button, linkButton, reload, tool } from './widgets.js';

const TICK_MS = 250;
const LARGEST_UNZOOMED_SIDE = 12;
const SMALLEST_CELL_PX = 20;

/** @param {Child[]} about @param {Child[]} middle @param {Child[]} aside */
export const stage = (about, middle, aside) =>
  h(
    'div.stage',
    { tabindex: -1 },
    h('div.about', about),
    h('div.middle', middle),
    h('div.aside', aside),
  );

/** @param {string} [shortcuts] where the tools have keys */
export const keyHelp = (shortcuts) =>
  h(
    'details.keys',
    h('summary', t('help.title')),
    h('p', t('help.pointer')),
    h('p', { id: 'keys' }, t('help.keys'), ' ', shortcuts),
  );

/** @param {HTMLElement} control @param {boolean} enabled it keeps the focus either way */
const enable = (control, enabled) => control.setAttribute('aria-disabled', `${!enabled}`);

/** @param {string} name @param {string} label @param {(on: boolean) => void} apply */
function toggle(name, label, apply, on = false) {
  /** @param {boolean} value */
  const set = (value) => {
    apply((on = value));
    control.setAttribute('aria-pressed', `${on}`);
  };
  const control = tool(name, label, () => set(!on));
  set(on);
  return control;
}

/** @param {import('./board.js').Board} board */
function zoomTool({ layout, element }) {
  const side = Math.max(layout.width, layout.height);
  const cramped = Math.min(innerWidth, innerHeight) / side < SMALLEST_CELL_PX;
  return (
    side > LARGEST_UNZOOMED_SIDE &&
    toggle('zoom', t('tool.zoom'), (on) => element.classList.toggle('zoomed', on), cramped)
  );
}

/** @param {Session} session @param {Table} table @param {Hints} hints @param {number} penalty */
function toolsFor(session, table, hints, penalty) {
  /** @param {'undo' | 'redo' | 'restart'} name @param {() => void} act */
  const editor = (name, act) =>
    tool(name, t(`tool.${name}`), () => {
      if (table.locked) return;
      act();
      table.settle();
      table.spoken.textContent = t(
        'tool.done',
        t(`tool.${name}`),
        session.counts.reduce((a, b) => a + b, 0),
      );
    });
  const hint = tool('hint', t('tool.hint'), () => hints.advance());
  hint.lastElementChild?.append(' ', h('small', t('hint.price', penalty)));
  return {
    z: editor('undo', () => session.step('undo')),
    y: editor('redo', () => session.step('redo')),
    r: editor('restart', () => session.restart()),
    x: toggle('mark', t('tool.mark'), (on) => {
      table.marking = on;
      table.spoken.textContent = on ? t('tool.marking') : '';
    }),
    h: hint,
  };
}

/** @param {HTMLElement} screen @param {Record<string, HTMLElement>} tools by their keys */
function listenToShortcuts(screen, tools) {
  for (const [key, control] of Object.entries(tools))
    control.setAttribute('aria-keyshortcuts', key);
  screen.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    // Only undo and redo go with Ctrl, or repeat: a held key must not run up hints.
    const plain = !event.ctrlKey && !event.metaKey && !event.repeat;
    const meant = !event.altKey && (plain || key === 'z' || key === 'y');
    if (!tools[key] || !meant || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    tools[key === 'z' && event.shiftKey ? 'y' : key].click();
  });
}

export class GameScreen {
  #clock = h('p.clock', { role: 'timer' });
  #trouble = h('p.trouble', { role: 'status' });
  #result = h('div');
  #ended = false;

  /**
   * @param {FullGame} game @param {Service} service @param {AbortSignal} signal
   * @param {{about: Child[], aside?: Child[]}} surroundings
   */
  constructor(game, service, signal, { about, aside = [] }) {
    const penalty = service.hint_penalty_ms / 1000;
    const session = (this.session = new Session(game));
    const table = (this.table = new Table(session.layout, session, () => this.#draw()));
    this.hints = new Hints(
      table,
      () => session.hint(),
      () => (session.game.hints_used ? '' : t('hint.cost', penalty)),
    );
    this.tools = toolsFor(session, table, this.hints, penalty);
    this.element = stage(
      [this.#clock, ...about],
      [
        table.board.element,
        h('div.tools', Object.values(this.tools), zoomTool(table.board)),
        table.message,
        this.#trouble,
        table.spoken,
      ],
      [
        this.hints.element,
        this.#result,
        ...aside,
        h('p.note.goal', t('help.goal')),
        keyHelp(t('help.shortcuts')),
        h(
          'div.row',
          linkButton(t('help.learn'), '#/learn', 'quiet'),
          button(t('print'), () => print(), 'quiet'),
        ),
      ],
    );
    listenToShortcuts(this.element, this.tools);
    this.#keepUp(signal);
    this.#draw();
  }

  /** Takes in the changes that were made on the player's other devices. */
  async refresh() {
    await flush();
    await this.session.refresh().catch(() => {}); // the next move tells of any trouble
    this.#draw();
  }

  /** @param {AbortSignal} signal */
  #keepUp(signal) {
    if (signal.aborted) return;
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener('abort', () => clearInterval(ticker));
    document.addEventListener('visibilitychange', () => document.hidden || this.refresh(), {
      signal,
    });
    watch((refusal) => {
      this.session.update();
      if (refusal) this.table.settle(explain(refusal));
      else this.#draw();
    }, signal);
  }

  #tick() {
    const { over, game, startedAt } = this.session;
    const time = duration(over ? game.elapsed_ms : Date.now() - startedAt);
    if (this.#clock.textContent !== time) this.#clock.textContent = time;
  }

  #draw() {
    const { session, table } = this;
    table.draw();
    this.hints.review();
    this.#tick();
    enable(this.tools.z, session.can('undo'));
    enable(this.tools.y, session.can('redo'));
    this.element.classList.toggle('locked', table.locked);
    this.element.dataset.unsent = `${session.pending.length}`;
    this.#showTrouble();
    if (session.over && !this.#ended) {
      this.#ended = true;
      fill(this.#result, result(session.game));
      if (this.element.isConnected) this.#result.querySelector('h2')?.focus();
    }
  }

  #showTrouble() {
    const stuck = obstacle && this.session.pending.length;
    const text = stuck ? `${explain(obstacle)} ${t('trouble.kept')}` : '';
    if ((this.#trouble.firstChild?.textContent ?? '') === text) return;
    // A reload takes the board away, so it is only for trouble that waiting will not end.
    const retry = () => (isPassing(obstacle) ? flush() : reload());
    fill(this.#trouble, text || null, text ? button(t('retry'), retry, 'quiet') : null);
  }
}
