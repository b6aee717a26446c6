// What a finished game shows: the score, the rank, the streak, and what to play next.

import { get, post } from './api.js';
import { h } from './dom.js';
import { playRandom } from './practice.js';
import { rankingOf } from './ranks.js';
import { duration, t } from './text.js';
import { copyable, figures, form, linkButton, reload } from './widgets.js';

const NEIGHBORS_SHOWN = 5;

/** @param {Game} game @param {HTMLElement} place for what takes further requests */
async function addStanding({ puzzle_id: id, date, width }, place) {
  const [ranking, player, daily] = await Promise.all([
    get(`/puzzles/${id}/leaderboard`, { around: 'me', limit: NEIGHBORS_SHOWN }),
    get('/players/me'),
    date && get('/daily', { size: width }),
  ]);
  if (daily) {
    const minutes = Math.max(0, Math.ceil((Date.parse(daily.next_at) - Date.now()) / 60_000));
    place.append(
      h(
        'p.note',
        `${t('me.streak')}: `,
        h('b', `${player.streak}`),
        ` · ${t('result.nextDaily')}: `,
        h('b', t('result.wait', Math.floor(minutes / 60), minutes % 60)),
      ),
    );
  }
  if (ranking.entries.length) place.append(rankingOf(ranking.entries));
}

/** @param {Game} game */
function whatNext({ puzzle_id: id, width, height, difficulty, date }) {
  return h(
    'div.row',
    form(t('result.another'), () => playRandom(width, height, difficulty)),
    form(
      t('result.replay'),
      async () => {
        await post('/games', { puzzle_id: id, replay: true });
        reload();
      },
      [],
      'plain',
    ),
    date && linkButton(t('nav.ranks'), `#/ranks/${date}?size=${width}`, 'quiet'),
  );
}

/** @param {Game} game */
function score(game) {
  /** @type {[string, string | number][]} */
  const pairs = [
    [t('ranks.score'), duration(game.score_ms)],
    [t('result.hints'), game.hints_used],
  ];
  if (game.rank && !game.race_id) pairs.push([t('ranks.rank'), game.rank]);
  return figures(pairs);
}

/** @param {Game} game one that is solved */
function standing(game) {
  const reason = game.unranked_reason === 'banned' ? 'hidden' : game.unranked_reason;
  const element = h('div.stack', reason && h('p.note', t(`unranked.${reason}`)));
  addStanding(game, element).catch(() => {}); // the result stands without it
  return [element, copyable(t('result.share'), game.share)];
}

/** @param {Game} game */
export function result(game) {
  const solved = game.status === 'solved';
  const alone = !game.race_id;
  return h(
    'section.card.result',
    h('h2', { tabindex: -1 }, t(solved ? 'result.solved' : 'result.over')),
    solved && score(game),
    solved && alone && standing(game),
    alone && whatNext(game),
  );
}
