// Puzzles beyond the daily: by size and grade, pasted from elsewhere, or begun earlier.

import { get, post } from './api.js';
import { h } from './dom.js';
import { load, save } from './storage.js';
import { dayName, duration, kindName, t } from './text.js';
import {
  DEFAULT_SIZE,
  card,
  field,
  form,
  go,
  linkList,
  page,
  select,
  sizeChoices,
} from './widgets.js';

const SIZES = [5, 7, 9, 10, 15, 20, 25, 30];
const GRADES = /** @type {const} */ (['easy', 'medium', 'hard']);
const GAMES_SHOWN = 10;

/** The fields for a size and a grade, as the player last set them. */
export function kindFields() {
  const { size = DEFAULT_SIZE, difficulty } = load('kind') ?? {};
  return [
    field(t('practice.size'), select('size', sizeChoices(SIZES), Number(size))),
    field(
      t('practice.grade'),
      select(
        'difficulty',
        GRADES.map((grade) => [grade, t(`grade.${grade}`)]),
        difficulty,
      ),
    ),
  ];
}

/**
 * A pasted puzzle may be of a kind that is not generated; then the nearest serves.
 * @param {number} width @param {number} height @param {string} grade
 */
export async function playRandom(width, height, grade) {
  /** @param {number} side */
  const fit = (side) => Math.min(Math.max(side, SIZES[0]), Math.max(...SIZES));
  const difficulty = grade === 'extreme' ? 'hard' : grade;
  const puzzle = await get('/puzzles/random', {
    width: fit(width),
    height: fit(height),
    difficulty,
  });
  go(`#/puzzle/${puzzle.id}`);
}

/** @param {Summary} game @returns {[string, string, string]} */
function gameRow(game) {
  const outcome =
    game.status === 'solved'
      ? duration(game.score_ms)
      : t(game.status === 'playing' ? 'practice.resume' : 'result.over');
  const { race_id: race, date } = game;
  const kind = kindName(game);
  if (race) return [`#/race/${race}`, `${kind} · ${t('race.title')}`, outcome];
  if (date) return [`#/daily/${date}?size=${game.width}`, `${kind} · ${dayName(date)}`, outcome];
  return [`#/puzzle/${game.puzzle_id}`, kind, outcome];
}

/** @type {View} */
export async function practiceView() {
  const { games } = await get('/players/me/games', { limit: GAMES_SHOWN });
  const source = h('textarea', {
    name: 'text',
    rows: 3,
    required: true,
    placeholder: '2.3\n...\n..1',
  });
  return page(
    t('nav.practice'),
    card(
      t('practice.new'),
      form(
        t('practice.play'),
        (kind) => {
          save('kind', kind);
          return playRandom(Number(kind.size), Number(kind.size), kind.difficulty);
        },
        kindFields(),
      ),
    ),
    card(
      t('practice.paste'),
      form(
        t('practice.open'),
        async ({ text }) => {
          go(`#/puzzle/${(await post('/puzzles', text)).id}`);
        },
        [field(t('practice.formats'), source)],
        'plain',
      ),
    ),
    games.length > 0 && card(t('practice.recent'), linkList(games.map(gameRow))),
  );
}
