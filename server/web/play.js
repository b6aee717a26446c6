// The views of one puzzle: the daily, and any other by its ID.

import { get, withQuery } from './api.js';
import { h } from './dom.js';
import { heading, puzzleScreen, startGame } from './start.js';
import { addDays, dayName, t } from './text.js';
import { button, form, go, linkButton, reload, sizeChoices, sizeOf, tabs } from './widgets.js';

export const GENERATED_SIZES = [5, 7, 9, 10, 15, 20, 25, 30];

/** @param {Summary} game @returns {string} where it is played, whatever today's date is */
export function addressOf({ race_id: race, date, width, puzzle_id: puzzle }) {
  if (race) return `#/race/${race}`;
  return date ? `#/daily/${date}?size=${width}` : `#/puzzle/${puzzle}`;
}

/** Starts a game, and shows it. @param {string} puzzleId */
export const play = async (puzzleId, replay = false) =>
  go(addressOf(await startGame(puzzleId, replay)));

/**
 * A pasted puzzle may be of a kind that is not generated. Then the nearest kind is played.
 * @param {number} width @param {number} height @param {string} grade
 */
export async function playRandom(width, height, grade) {
  /** @param {number} side */
  const fit = (side) => Math.min(Math.max(side, GENERATED_SIZES[0]), Math.max(...GENERATED_SIZES));
  const difficulty = grade === 'extreme' ? 'hard' : grade;
  const kind = { width: fit(width), height: fit(height), difficulty };
  await play((await get('/puzzles/random', kind)).id);
}

/**
 * @param {Child} [link] @returns {Omit<Surroundings, 'about'>} what the site puts around a puzzle
 */
function surroundings(link) {
  const learn = () => linkButton(t('help.learn'), '#/learn', 'quiet');
  return {
    lessons: true,
    beforeStart: [learn()],
    aside: [
      h(
        'div.row',
        link,
        learn(),
        button(t('print'), () => print(), 'quiet'),
      ),
    ],
    whatNext: ({ puzzle_id: id, width, height, difficulty }) => [
      form(t('result.another'), () => playRandom(width, height, difficulty)),
      form(t('result.replay'), () => play(id, true), [], 'plain'),
    ],
  };
}

/** @param {string} today @returns {Promise<Child[]>} links to yesterday's unfinished dailies */
async function leftOver(today) {
  /** @type {{games: Summary[]}} */
  const { games } = await get('/players/me/games', { status: 'playing' });
  const yesterday = addDays(today, -1);
  return games
    .filter(({ date }) => date === yesterday)
    .map((game) =>
      linkButton(t('daily.unfinished', dayName(yesterday), game.width), addressOf(game)),
    );
}

/** @type {View} */
export async function dailyView({ id: date, query, signal }) {
  /** @type {Service} */
  const service = await get('/service');
  const size = sizeOf(query, service);
  /** @type {[Daily, Child[]]} */
  const [daily, unfinished] = await Promise.all([
    get(date ? `/daily/${date}` : '/daily', { size }),
    date ? [] : leftOver(service.today),
  ]);
  const path = date ? `#/daily/${date}` : '#/daily';
  const around = surroundings(
    linkButton(t('nav.ranks'), `#/ranks/${daily.date}?size=${size}`, 'quiet'),
  );
  const screen = await puzzleScreen(daily, service, signal, {
    ...around,
    about: heading(daily, t(daily.date === service.today ? 'daily.title' : 'daily.past')),
    strip: [
      tabs(sizeChoices(service.daily_sizes), size, (each) => withQuery(path, { size: each })),
      linkButton(t('archive.title'), `#/archive/${daily.date.slice(0, 7)}?size=${size}`, 'quiet'),
    ],
    beforeStart: unfinished.length ? unfinished : around.beforeStart,
  });
  // A player who comes back to the tab after midnight gets the new daily, unless one is in play.
  const turnDay = () => {
    const inPlay = document.querySelector('.stage:not(.locked) .board');
    if (!date && !inPlay && !document.hidden && Date.now() >= Date.parse(daily.next_at)) reload();
  };
  document.addEventListener('visibilitychange', turnDay, { signal });
  return screen;
}

/** @type {View} */
export async function puzzleView({ id, signal }) {
  const [service, puzzle] = await Promise.all([get('/service'), get(`/puzzles/${id}`)]);
  const about = heading(puzzle, t('nav.practice'));
  return puzzleScreen(puzzle, service, signal, { ...surroundings(), about });
}
