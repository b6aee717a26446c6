// The tutorial. Its boards are played in the page alone; only their hints come from the service.

import { post, signUp } from './api.js';
import { fill, h } from './dom.js';
import { keyHelp, stage } from './game.js';
import { Hints } from './hints.js';
import { LESSONS, gridOf } from './lessons.js';
import { bridgeOn, countsOf, layOut } from './rules.js';
import { load, save } from './storage.js';
import { Table } from './table.js';
import { t } from './text.js';
import { card, linkButton, linkList, page, reload, tool } from './widgets.js';

/** @returns {string[]} */
const finished = () => load('lessons') ?? [];

/** @param {Layout} layout @param {Bridge[]} bridges @returns {Position} */
const positionOf = (layout, bridges) => ({
  counts: countsOf(layout, bridges),
  marks: [],
  over: false,
  build(link, count) {
    this.counts[link.id] = count;
  },
  mark(marks) {
    this.marks = marks;
  },
});

/** @param {Grid} grid @param {Bridge[]} bridges */
async function hintFor(grid, bridges) {
  await signUp();
  const { id } = await post('/puzzles', grid);
  return post(`/puzzles/${id}/hint`, { bridges });
}

/** @param {number} index */
function lessonScreen(index) {
  const { name, rows, bridges = [] } = LESSONS[index];
  const grid = gridOf(rows);
  const layout = layOut(grid);
  const position = positionOf(layout, bridges);
  const table = new Table(layout, position, draw);
  const hints = new Hints(table, () =>
    hintFor(
      grid,
      layout.links.map((link) => bridgeOn(link, position.counts[link.id])),
    ),
  );
  const praise = h('div');
  const next = LESSONS[index + 1];

  function draw() {
    table.draw();
    hints.review();
    if (!table.solved) return;
    const onward = next
      ? linkButton(t('next'), `#/learn/${next.name}`, 'primary')
      : linkButton(t('daily.title'), '#/daily', 'primary');
    save('lessons', [...new Set([...finished(), name])]);
    fill(praise, card(t('result.solved'), h('div.row', onward)));
    onward.focus();
  }

  draw();
  return stage(
    [
      h('p.note', t('learn.progress', index + 1, LESSONS.length)),
      h('h1', t(`lesson.${name}`)),
      h('p.lesson', t(`lesson.${name}.text`)),
    ],
    [
      table.board.element,
      h(
        'div.tools',
        tool('restart', t('tool.restart'), reload),
        tool('hint', t('tool.hint'), () => hints.advance()),
      ),
      table.message,
      table.spoken,
    ],
    [
      hints.element,
      praise,
      keyHelp(),
      h('div.row', linkButton(t('learn.all'), '#/learn', 'quiet')),
    ],
  );
}

/** @type {View} */
export async function learnView({ id }) {
  const index = LESSONS.findIndex(({ name }) => name === id);
  if (index >= 0) return lessonScreen(index);
  const done = finished();
  const next = LESSONS.find(({ name }) => !done.includes(name)) ?? LESSONS[0];
  return page(
    t('help.learn'),
    card(
      t('learn.rules'),
      h(
        'ol',
        t('learn.ruleList')
          .split('\n')
          .map((rule) => h('li', rule)),
      ),
      h('div.row', linkButton(t('learn.start'), `#/learn/${next.name}`, 'primary')),
    ),
    card(
      t('learn.all'),
      linkList(
        LESSONS.map(({ name }) => [
          `#/learn/${name}`,
          t(`lesson.${name}`),
          done.includes(name) ? `✓ ${t('result.solved')}` : '',
        ]),
      ),
    ),
  );
}
