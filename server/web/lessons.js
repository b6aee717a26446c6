// The tutorial's boards: the rules and the usual mistakes, then one for each technique.
// A lesson that has a technique's name cannot be finished without that technique.

/** @template K @typedef {K extends `lesson.${infer Name}.text` ? Name : never} LessonName */

/** @type {{name: LessonName<TextKey>, rows: string, bridges?: Bridge[]}[]} */
export const LESSONS = [
  { name: 'both_ends', rows: '2.3/.../..1' },
  { name: 'no_jumping', rows: '1.4.1/...../..2..' },
  {
    name: 'one_group',
    rows: '2.2/.../2.2',
    bridges: [
      { from: 0, to: 1, count: 2 },
      { from: 2, to: 3, count: 2 },
    ],
  },
  { name: 'two_ones', rows: '3.3/.../1.1' },
  { name: 'only_neighbor', rows: '....1/...../4.2../...../4...3' },
  { name: 'capacity', rows: '2...2/...../2..../...../3...3' },
  { name: 'crossing', rows: '2.3../...../2...1/...../2.4.2' },
  { name: 'isolated_pair', rows: '2...2/...../....2/...../2...2' },
  { name: 'closed_group', rows: '....1/...../..1.2/...../1.3.2' },
  { name: 'only_exit', rows: '2.4..2/....../4.6.2./.1...4/2.3.2./.2.3.3' },
  { name: 'lookahead', rows: '..1.2/...../2.3../...../1.2.3' },
];

/** @param {string} text rows split by "/" @returns {Grid} */
export function gridOf(text) {
  const rows = text.split('/');
  const islands = rows
    .flatMap((row, y) => [...row].map((cell, x) => ({ x, y, clue: Number(cell) })))
    .filter(({ clue }) => clue)
    .map((island, id) => ({ id, ...island }));
  return { width: rows[0].length, height: rows.length, islands };
}
