// The player: name, record, settings, devices, and their data.

import { api, become, get, identity, post } from './api.js';
import { fill, h } from './dom.js';
import { flush } from './outbox.js';
import { tableOf } from './ranks.js';
import { load, save } from './storage.js';
import { dayName, duration, kindName, t } from './text.js';
import {
  address,
  card,
  copyable,
  drastic,
  field,
  figures,
  form,
  go,
  linkButton,
  page,
  reload,
  select,
  textInput,
} from './widgets.js';

const THEMES = /** @type {const} */ (['auto', 'light', 'dark']);

export function applyTheme() {
  document.documentElement.dataset.theme = load('theme') ?? 'auto';
}

/** @param {Who} player */
export const nameForm = ({ name }) =>
  form(
    t('me.save'),
    async (values) => {
      await api('PATCH', '/players/me', values);
      return t('me.saved');
    },
    [field(t('me.name'), textInput('name', name))],
    'plain',
  );

/** Makes this browser the player whom a link code names. */
export const linkForm = (code = '') =>
  form(
    t('link.use'),
    async (values) => {
      await flush();
      become(await post('/players/link', values));
      go(location.hash.startsWith('#/link') ? '#/me' : location.hash);
    },
    [field(t('link.code'), textInput('code', code))],
  );

/** @type {View} */
export const linkView = async ({ id }) =>
  page(
    t('link.title'),
    h(
      'div.card',
      !id && h('p', t('link.about')),
      identity() && h('p', t('link.replaces')),
      linkForm(id),
    ),
  );

function settings() {
  const theme = select(
    'theme',
    THEMES.map((each) => [each, t(`theme.${each}`)]),
    load('theme'),
  );
  const aids = h('input', { type: 'checkbox', checked: load('aids') ?? true });
  theme.addEventListener('change', () => {
    save('theme', theme.value);
    applyTheme();
  });
  aids.addEventListener('change', () => save('aids', aids.checked));
  return card(t('me.settings'), field(t('me.theme'), theme), h('label.row', aids, t('me.aids')));
}

/** @param {{id: string, created_at: string, current: boolean}[]} tokens */
function devices(tokens) {
  const offer = h('div.stack', { 'aria-live': 'polite' });
  return card(
    t('me.devices'),
    h(
      'ul.list',
      tokens.map(({ id, created_at: created, current }) =>
        h(
          'li',
          t('me.deviceSince', dayName(created)),
          current
            ? h('small', t('me.thisDevice'))
            : drastic(t('remove'), t('me.revokeSure'), () =>
                api('DELETE', `/players/me/tokens/${id}`).then(reload),
              ),
        ),
      ),
    ),
    h(
      'div.row',
      form(
        t('link.add'),
        async () => {
          const { code } = await post('/players/me/link-code');
          fill(
            offer,
            h('p', t('link.offer'), ' ', h('code', code)),
            copyable(t('link.address'), address(`#/link/${code}`)),
          );
        },
        [],
        'plain',
      ),
      linkButton(t('link.have'), '#/link', 'quiet'),
    ),
    offer,
  );
}

async function download() {
  const data = await get('/players/me/export');
  while (data.next_cursor) {
    const rest = await get('/players/me/export', { cursor: data.next_cursor });
    Object.assign(data, { games: data.games.concat(rest.games), next_cursor: rest.next_cursor });
  }
  const json = JSON.stringify(data, null, 2);
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  h('a', { href, download: 'gadoji.json' }).click();
}

export const exportForm = () => form(t('me.export'), download, [], 'plain');

async function erase() {
  await api('DELETE', '/players/me');
  become(null);
  for (const key of ['game', 'notes', 'lessons']) save(key, null);
  go('#/goodbye');
}

/** @type {View} */
export const goodbyeView = async () =>
  page(t('me.deleted'), h('div.row', linkButton(t('trouble.fresh'), '#/daily', 'primary')));

/** @type {View} */
export async function meView() {
  /** @type {[Player, any]} */
  const [player, { tokens }] = await Promise.all([get('/players/me'), get('/players/me/tokens')]);
  const { solved, kinds } = player.stats;
  const rows = kinds.map((kind) =>
    h(
      'tr',
      [kindName(kind), `${kind.solved}`, duration(kind.best_ms), duration(kind.median_ms)].map(
        (cell) => h('td', cell),
      ),
    ),
  );
  return page(
    t('nav.me'),
    h(
      'div.card',
      nameForm(player),
      figures([
        [t('me.streak'), player.streak],
        [t('me.bestStreak'), player.best_streak],
        [t('me.solved'), solved],
      ]),
      rows.length > 0 &&
        tableOf([t('practice.size'), t('me.solved'), t('me.best'), t('me.median')], rows),
    ),
    settings(),
    devices(tokens),
    card(
      t('me.data'),
      h('div.row', exportForm(), drastic(t('me.delete'), t('me.deleteSure'), erase)),
    ),
  );
}
