// A race: its lobby, then the game with everyone's progress beside it.

import { get, identity, post, request, sleep } from './api.js';
import { fill, h } from './dom.js';
import { invitation } from './friends.js';
import { GameScreen } from './game.js';
import { nameForm } from './me.js';
import { nameOf } from './ranks.js';
import { duration, kindName, t } from './text.js';
import { card, drastic, form, go, linkButton, page, reload } from './widgets.js';

const RECONNECT_MS = 2000;

/**
 * EventSource cannot send a token, so the events are read by hand.
 * @param {NonNullable<Response['body']>} body @param {(race: Race) => void} onRace
 */
async function readEvents(body, onRace) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('data:')) onRace(JSON.parse(line.slice('data:'.length)));
    }
  }
}

/**
 * Reconnects until the race ends or the player leaves.
 * @param {Race} race @param {AbortSignal} signal @param {(race: Race) => void} onRace
 */
async function follow({ id, status }, signal, onRace) {
  while (status !== 'finished' && !signal.aborted) {
    try {
      const reply = await request(`/races/${id}/events`, { signal });
      if ([401, 403, 404].includes(reply.status)) return reload(); // which says why
      if (reply.ok && reply.body) {
        await readEvents(reply.body, (race) => {
          status = race.status;
          onRace(race);
        });
      }
    } catch {
      // A stream starts with the whole race, so a dropped one misses nothing.
    }
    await sleep(RECONNECT_MS);
  }
}

/** @param {Racer} racer */
function lane({ player, status, progress, rank, score_ms: score }) {
  const state = status === 'abandoned' ? t('race.out') : `${progress}%`;
  return h(
    'li',
    nameOf(player),
    status !== 'waiting' && [
      h('b', rank ? t('race.place', rank, duration(score ?? 0)) : state),
      h('progress', { max: 100, value: progress, 'aria-label': player.name }),
    ],
  );
}

/** @type {View} */
export async function raceView({ id, signal }) {
  /** @type {[Race, Service, Player]} */
  const [race, service, me] = await Promise.all([
    get(`/races/${id}`),
    get('/service'),
    get('/players/me'),
  ]);
  const state = h('p.note', { role: 'status' });
  const lanes = h('ul.list.lanes');
  const actions = h('div.row');
  const players = card(t('race.players'), state, lanes, actions);
  const kind = h(
    'p.note',
    kindName({ ...race, width: race.size }),
    ' · ',
    t('race.limit', duration(race.time_limit_ms)),
  );
  const leave = drastic(t('leave'), t('leaveSure'), () =>
    post(`/races/${id}/leave`).then(() => go('#/friends')),
  );
  const screen =
    race.game_id &&
    new GameScreen(await get(`/games/${race.game_id}`), service, signal, {
      about: [h('h1', t('race.title')), kind],
      aside: [players],
    });

  /** @param {Race} latest */
  const show = (latest) => {
    const text = t(`race.${latest.status}`, latest.maker.name);
    if (state.textContent !== text) state.textContent = text;
    fill(lanes, ...latest.players.map(lane));
    if (latest.status === 'finished') {
      leave.replaceWith(linkButton(t('race.create'), '#/friends', 'primary'));
    }
  };
  if (race.status === 'waiting' && race.maker.id === identity()?.id) {
    actions.append(form(t('race.start'), () => post(`/races/${id}/start`).then(() => {})));
  }
  actions.append(leave);
  show(race);
  follow(race, signal, (latest) => {
    show(latest);
    if (!screen && (latest.game_id || latest.maker.id !== race.maker.id)) reload();
    if (screen && latest.status === 'finished') screen.refresh();
  });
  return screen
    ? screen.element
    : page(
        t('race.title'),
        kind,
        invitation('race', race.code),
        players,
        h('div.card', nameForm(me)),
      );
}
