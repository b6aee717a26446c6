// The views that start a game: the daily, and any puzzle by its ID.

import { get, post, withQuery } from './api.js';
import { h, visible } from './dom.js';
import { GameScreen } from './game.js';
import { dayName, kindName, t } from './text.js';
import { DEFAULT_SIZE, linkButton, reload, sizeChoices, tabs } from './widgets.js';

/**
 * Starting a game starts its clock, so it waits until the player is looking.
 * @param {string} id @param {AbortSignal} signal @returns {Promise<FullGame>}
 */
async function start(id, signal) {
  await visible();
  signal.throwIfAborted();
  return post('/games', { puzzle_id: id });
}

/** @type {View} */
export async function dailyView({ id: date, query, signal }) {
  const size = Number(query.get('size')) || DEFAULT_SIZE;
  const path = date ? `/daily/${date}` : '/daily';
  const [service, daily] = await Promise.all([get('/service'), get(path, { size })]);
  const game = await start(daily.id, signal);
  const about = [
    h('h1', t(daily.date === service.today ? 'daily.title' : 'daily.past')),
    h('p.note', `${dayName(daily.date)} · ${t(`grade.${game.difficulty}`)}`),
    h(
      'div.row',
      tabs(sizeChoices(service.daily_sizes), size, (each) => withQuery(`#${path}`, { size: each })),
      linkButton(t('archive.title'), `#/archive?size=${size}`, 'quiet'),
    ),
  ];
  const screen = new GameScreen(game, service, signal, { about });
  // A tab left open on a finished daily has the next one ready when the player comes back.
  const turnDay = () => {
    const stale = !date && screen.session.over && Date.now() >= Date.parse(daily.next_at);
    if (stale && !document.hidden) reload();
  };
  document.addEventListener('visibilitychange', turnDay, { signal });
  return screen.element;
}

/** @type {View} */
export async function puzzleView({ id, signal }) {
  const service = await get('/service');
  const game = await start(id, signal);
  const about = [h('h1', t('nav.practice')), h('p.note', kindName(game))];
  return new GameScreen(game, service, signal, { about }).element;
}
