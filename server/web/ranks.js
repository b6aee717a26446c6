// A daily's leaderboard and the standings, for everyone or for one league.

import { get, identity, withQuery } from './api.js';
import { h } from './dom.js';
import { dayName, duration, t } from './text.js';
import { DEFAULT_SIZE, form, linkButton, page, sizeChoices, tabs } from './widgets.js';

const PERIODS = /** @type {const} */ (['day', 'week', 'month', 'all']);

/** @param {Who} player */
export const nameOf = ({ id, name }) =>
  h('span.name', h('bdi', name), id === identity()?.id && h('small', t('ranks.you')));

/** @param {Entry} entry */
const row = ({ rank, player, solved, score_ms: score }) =>
  h(
    player.id === identity()?.id ? 'tr.mine' : 'tr',
    h('td', `${rank}`),
    h('td', nameOf(player)),
    solved !== undefined && h('td', `${solved}`),
    h('td', duration(score)),
  );

/** @param {(string | false)[]} headings @param {Node[]} rows */
export const tableOf = (headings, rows, kind = 'record') =>
  h(
    `table.${kind}`,
    h(
      'thead',
      h(
        'tr',
        headings.map((heading) => heading && h('th', heading)),
      ),
    ),
    h('tbody', rows),
  );

/** @param {Entry[]} entries one or more */
export const rankingOf = (entries) =>
  tableOf(
    [
      t('ranks.rank'),
      t('ranks.player'),
      'solved' in entries[0] && t('me.solved'),
      t('ranks.score'),
    ],
    entries.map(row),
    'ranking',
  );

/** @param {string} path @param {import('./api.js').Query} query */
async function pagedRanking(path, query) {
  /** @type {Ranking} */
  let ranking = await get(path, query);
  if (!ranking.entries.length) return h('p.card.note', t('ranks.empty'));
  const table = rankingOf(ranking.entries);
  const more = form(
    t('ranks.more'),
    async () => {
      ranking = await get(path, { ...query, around: null, cursor: ranking.next_cursor });
      table.tBodies[0].append(...ranking.entries.map(row));
      if (!ranking.next_cursor) more.remove();
    },
    [],
    'plain',
  );
  return h('div.card', table, ranking.next_cursor && more);
}

/** @type {View} */
export async function ranksView({ id: date, query }) {
  const period = PERIODS.find((each) => each === query.get('period')) ?? 'day';
  const size = Number(query.get('size')) || DEFAULT_SIZE;
  const filter = { league: query.get('league'), around: query.get('around') };
  /** @param {import('./api.js').Query} change */
  const href = (change) =>
    withQuery(date ? `#/ranks/${date}` : '#/ranks', { period, size, ...filter, ...change });
  /** @type {[Service, {leagues: League[]}, Puzzle | false]} */
  const [service, { leagues }, daily] = await Promise.all([
    get('/service'),
    get('/leagues'),
    period === 'day' && get(date ? `/daily/${date}` : '/daily', { size }),
  ]);
  /** @type {[string | null, string][]} */
  const circles = leagues.map(({ id, name }) => [id, name]);

  return page(
    t('nav.ranks'),
    h('p.note', daily ? dayName(date || service.today) : t('ranks.standings')),
    h(
      'div.row',
      tabs(
        PERIODS.map((each) => [each, t(`period.${each}`)]),
        period,
        (each) => href({ period: each }),
      ),
      tabs(sizeChoices(service.daily_sizes), size, (each) => href({ size: each })),
      circles.length > 0 &&
        tabs([[null, t('ranks.everyone')], ...circles], filter.league, (league) =>
          href({ league }),
        ),
    ),
    await (daily
      ? pagedRanking(`/puzzles/${daily.id}/leaderboard`, filter)
      : pagedRanking('/standings', { period, size, date, ...filter })),
    h(
      'div.row',
      filter.around
        ? linkButton(t('ranks.top'), href({ around: null }), 'quiet')
        : linkButton(t('ranks.around'), href({ around: 'me' }), 'quiet'),
    ),
  );
}
