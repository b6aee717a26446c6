// Past dailies, a month at a time.

import { get } from './api.js';
import { h } from './dom.js';
import { dayName, monthName, t } from './text.js';
import { DEFAULT_SIZE, linkButton, page, sizeChoices, tabs } from './widgets.js';

const PAGE_SIZE = 100;

/** @param {string} month YYYY-MM @param {number} months later @param {number} day of that month */
function dateIn(month, months, day) {
  const [year, number] = month.split('-').map(Number);
  return new Date(Date.UTC(year, number - 1 + months, day));
}

/** @param {Date} date */
const iso = (date) => date.toISOString().slice(0, 10);

/** @param {string} month @param {number} size @returns {Promise<Set<string | undefined>>} */
async function solvedDates(month, size) {
  // Games come newest first, and none starts before its daily's date in some time zone.
  const earliest = iso(dateIn(month, 0, 0));
  /** @type {Summary[]} */
  const games = [];
  let cursor = null;
  do {
    const reply = await get('/players/me/games', { status: 'solved', limit: PAGE_SIZE, cursor });
    games.push(...reply.games);
    cursor = reply.next_cursor;
  } while (cursor && games[games.length - 1].started_at >= earliest);
  return new Set(games.filter((game) => game.width === size).map((game) => game.date));
}

/** @type {View} */
export async function archiveView({ id, query }) {
  /** @type {Service} */
  const { today, archive_from: first, daily_sizes: sizes } = await get('/service');
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(id) ? id : today.slice(0, 7);
  const size = Number(query.get('size')) || DEFAULT_SIZE;
  const solved = await solvedDates(month, size);

  /** @param {number} day */
  const cell = (day) => {
    const date = iso(dateIn(month, 0, day));
    if (date < first || date > today) return h('span', `${day}`);
    return h(solved.has(date) ? 'a.done' : 'a', `${day}`, {
      href: `#/daily/${date}?size=${size}`,
      'aria-current': date === today && 'date',
      'aria-label': `${dayName(date)} ${solved.has(date) ? t('result.solved') : ''}`,
    });
  };
  /** @param {Date} day the nearest of another month @param {string} label */
  const turn = (day, label) =>
    iso(day) >= first && iso(day) <= today
      ? linkButton(label, `#/archive/${iso(day).slice(0, 7)}?size=${size}`, 'quiet')
      : h('span');
  const blanks = dateIn(month, 0, 0).getUTCDay(); // weeks start on Monday

  return page(
    t('archive.title'),
    tabs(sizeChoices(sizes), size, (each) => `#/archive/${month}?size=${each}`),
    h(
      'section.card',
      h(
        'div.months',
        turn(dateIn(month, 0, 0), t('archive.earlier')),
        h('h2', monthName(`${month}-01`)),
        turn(dateIn(month, 1, 1), t('archive.later')),
      ),
      h(
        'div.calendar',
        t('date.weekdays')
          .split(' ')
          .map((name) => h('small', { 'aria-hidden': true }, name)),
        Array.from({ length: blanks }, () => h('span')),
        Array.from({ length: dateIn(month, 1, 0).getUTCDate() }, (_, index) => cell(index + 1)),
      ),
    ),
    h('p.note', t('archive.note')),
  );
}
