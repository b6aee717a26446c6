import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './support/source.js';
import { setUp } from './support/visitor.js';

const { daemon, visit } = await setUp();
const { LESSONS, gridOf } = await importSource('lessons.js');
const GRADES = {
  only_neighbor: 'easy',
  capacity: 'easy',
  crossing: 'easy',
  isolated_pair: 'easy',
  closed_group: 'medium',
  only_exit: 'medium',
  lookahead: 'hard',
};
const solve = (rows) => daemon.call('POST', '/solve', { body: gridOf(rows) });

async function techniquesOfHints(rows) {
  const { token } = await daemon.call('POST', '/players');
  const puzzle = await daemon.call('POST', '/puzzles', { token, body: gridOf(rows) });
  let game = await daemon.call('POST', '/games', { token, body: { puzzle_id: puzzle.id } });
  const techniques = [];
  while (game.status === 'playing') {
    const { steps, bridge } = await daemon.call('POST', `/games/${game.id}/hint`, { token });
    techniques.push(...steps.map((step) => step.technique));
    game = await daemon.call('POST', `/games/${game.id}/moves`, { token, body: bridge });
  }
  return techniques;
}

// A hint is of the easiest grade that helps, and holds no step that it does not need.
for (const [technique, grade] of Object.entries(GRADES)) {
  test(`the board for ${technique} has one solution, and needs that technique`, async () => {
    const { rows } = LESSONS.find(({ name }) => name === technique);
    const { solutions, difficulty } = await solve(rows);
    assert.deepEqual([solutions, difficulty], [1, grade]);
    assert.ok((await techniquesOfHints(rows)).includes(technique));
  });
}

test('the tutorial is played from the rules to the last lesson, and remembered', async (t) => {
  const you = await (await visit(t)).open('#/learn');
  await you.page.getByRole('link', { name: 'Try it on a board' }).click();
  for (const [index, { name, rows, bridges: given = [] }] of LESSONS.entries()) {
    await you.sees(`Lesson ${index + 1} of ${LESSONS.length}`);
    if (name === 'one_group') await you.sees('2 separate groups');
    await you.build(given.map((bridge) => ({ ...bridge, count: 1 }))); // a double goes to none
    const { solutions, bridges } = await solve(rows);
    assert.equal(solutions, 1);
    await you.build(bridges);
    await you.sees('Solved');
    await you.page.keyboard.press('Enter');
  }
  await you.sees('Today’s puzzle');
  await you.open('#/learn');
  assert.equal(await you.page.getByText('✓').count(), LESSONS.length);
});

test("a lesson's hints are free, and start no game", async (t) => {
  const you = await (await visit(t)).open('#/learn/both_ends');
  for (const name of ['Hint', 'Why?', 'Show the move', 'Make it']) await you.press(name);
  assert.notEqual(await you.drawn(), '');
  assert.deepEqual((await you.call('GET', '/players/me/games')).games, []);
});
