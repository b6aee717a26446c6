// Leagues, and the way into races.

import { api, get, identity, post } from './api.js';
import { h } from './dom.js';
import { kindFields } from './practice.js';
import { nameOf } from './ranks.js';
import { kindName, t } from './text.js';
import {
  address,
  card,
  copyable,
  drastic,
  field,
  form,
  go,
  linkButton,
  linkList,
  page,
  reload,
  textInput,
} from './widgets.js';

// The usual half hour is too short for a large board.
const LARGE_SIZE = 20;
const LARGE_RACE_MS = 2 * 60 * 60 * 1000;

/** @param {'race' | 'league'} kind @param {string} code */
const join = async (kind, code) => `#/${kind}/${(await post(`/${kind}s/join`, { code })).id}`;

/** @param {'race' | 'league'} kind */
const joinForm = (kind) =>
  form(
    t('friends.join'),
    async ({ code }) => go(await join(kind, code)),
    [field(t(`${kind}.code`), textInput('code'))],
    'plain',
  );

/** @param {'race' | 'league'} kind @param {string} code */
export const invitation = (kind, code) =>
  card(
    t('friends.invite'),
    copyable(t('friends.link'), address(`#/join-${kind}/${code}`)),
    h('p.note', `${t(`${kind}.code`)}: `, h('code', code)),
  );

/** @param {'race' | 'league'} kind @returns {View} where an invitation's link leads */
export const joinView =
  (kind) =>
  async ({ id, signal }) => {
    const path = await join(kind, id);
    if (!signal.aborted) go(path, { replace: true });
    return page(t('friends.join'));
  };

/** @type {View} */
export async function friendsView() {
  /** @type {[{races: Race[]}, {leagues: League[]}]} */
  const [{ races }, { leagues }] = await Promise.all([get('/races'), get('/leagues')]);
  return page(
    t('nav.friends'),
    card(
      t('race.title'),
      h('p.note', t('race.about')),
      races.length > 0 &&
        linkList(
          races.map((race) => [
            `#/race/${race.id}`,
            kindName({ ...race, width: race.size }),
            race.maker.name,
          ]),
        ),
      form(
        t('race.create'),
        async ({ size, difficulty }) => {
          const limit = Number(size) >= LARGE_SIZE ? LARGE_RACE_MS : undefined;
          const race = await post('/races', {
            size: Number(size),
            difficulty,
            time_limit_ms: limit,
          });
          go(`#/race/${race.id}`);
        },
        kindFields(),
      ),
      joinForm('race'),
    ),
    card(
      t('league.title'),
      h('p.note', t('league.about')),
      leagues.length > 0 && linkList(leagues.map(({ id, name }) => [`#/league/${id}`, name])),
      form(
        t('league.create'),
        async ({ name }) => {
          go(`#/league/${(await post('/leagues', { name })).id}`);
        },
        [field(t('league.name'), textInput('name'))],
      ),
      joinForm('league'),
    ),
  );
}

/** @type {View} */
export async function leagueView({ id }) {
  /** @type {League} */
  const { name, code, founder, members } = await get(`/leagues/${id}`);
  const me = identity()?.id;
  /** @param {string} member */
  const remove = (member) => api('DELETE', `/leagues/${id}/members/${member}`);
  return page(
    name,
    h('div.row', linkButton(t('nav.ranks'), `#/ranks?period=week&league=${id}`, 'primary')),
    invitation('league', code),
    card(
      t('league.members'),
      h(
        'ul.list',
        members.map((member) =>
          h(
            'li',
            nameOf(member),
            founder.id === me &&
              member.id !== me &&
              drastic(t('remove'), t('league.removeSure', member.name), () =>
                remove(member.id).then(reload),
              ),
          ),
        ),
      ),
    ),
    drastic(t('leave'), t('leaveSure'), () => remove('me').then(() => go('#/friends'))),
  );
}
