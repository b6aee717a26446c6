import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ADMIN_TOKEN, startDaemon } from './support/daemon.js';
import { setUp } from './support/visitor.js';

const { daemon, visit } = await setUp();
const DAY_MS = 24 * 60 * 60 * 1000;

async function downloaded(you) {
  const [download] = await Promise.all([you.page.waitForEvent('download'), you.press('Download')]);
  return JSON.parse(readFileSync(await download.path()));
}

test('no list and no background tab starts a game', async (t) => {
  const you = await visit(t);
  for (const view of ['ranks', 'archive', 'practice']) await you.open(`#/${view}`);
  const games = async () => (await you.call('GET', '/players/me/games')).games;
  await you.setHidden(true);
  await you.page.getByRole('link', { name: 'Daily' }).click();
  await you.page.waitForSelector('main[aria-busy]');
  await you.page.evaluate(() =>
    fetch('/v1/daily')
      .then(() => fetch('/v1/daily'))
      .then(() => {}),
  );
  assert.deepEqual(await games(), []);
  await you.setHidden(false);
  await you.island(0).waitFor();
  assert.equal((await games()).length, 1);
});

test('a tab left open past midnight keeps an unfinished daily, and then moves on', async (t) => {
  const you = await visit(t);
  const today = await daemon.call('GET', '/daily?size=5');
  const date = new Date(Date.parse(today.date) - DAY_MS).toISOString().slice(0, 10);
  const yesterday = await daemon.call('GET', `/daily/${date}?size=5`);
  await you.page.route('**/v1/daily?*', (route) => route.fulfill({ json: yesterday }), {
    times: 1,
  });
  await you.open('#/daily?size=5');
  await you.setHidden(false);
  assert.equal((await you.game()).puzzle_id, yesterday.id);
  await you.build(await you.solution());
  await you.sees('Solved', '.result');

  await you.setHidden(true);
  await you.setHidden(false);
  await you.shows('');
  assert.equal((await you.game()).puzzle_id, today.id);
});

test('the archive leads to a past daily, which is solved but not ranked', async (t) => {
  const you = await (await visit(t)).open('#/archive?size=5');
  await you.page.getByRole('link', { name: 'Earlier' }).click();
  await you.page.getByRole('link', { name: 'Later' }).waitFor();
  const month = you.page.url();
  await you.page.getByRole('link', { name: /^10 / }).click();
  await you.build(await you.solution());
  await you.sees('not played on its date');
  await you.open(month);
  assert.deepEqual(await you.page.locator('.calendar .done').allTextContents(), ['10']);
});

test('a second device takes over by a link, and can be signed out', async (t) => {
  const you = await (await visit(t)).open('#/me');
  await you.press('Add a device');
  const link = await you.page.getByLabel('Link for the other device').inputValue();
  const phone = await (await visit(t)).open(link);
  await phone.press('Link');
  await phone.sees('Devices');
  assert.equal((await phone.player()).id, (await you.player()).id);

  await you.page.reload();
  await you.press('Remove');
  await you.page.getByRole('button', { name: 'Remove' }).waitFor({ state: 'detached' });
  phone.expectFailedRequests(401);
  await phone.open('#/daily');
  await phone.sees('This device was signed out');
  await phone.press('Start as a new player');
  await phone.island(0).waitFor();
  assert.notEqual((await phone.player()).id, (await you.player()).id);
});

test('a player downloads their data, and deletes it', async (t) => {
  const you = await (await visit(t)).open('#/me');
  const { id, token } = await you.player();
  assert.equal((await downloaded(you)).player.id, id);
  await you.press('Delete my player');
  await you.sees('Your player is deleted');
  assert.equal(await you.player(), null);
  await assert.rejects(daemon.call('GET', '/players/me', { token }), /unauthorized/);
});

test('an export of several pages is downloaded as one file', async (t) => {
  const you = await (await visit(t)).open('#/me');
  for (const size of [5, 7, 9]) {
    const { id } = await daemon.call('GET', `/daily?size=${size}`);
    await you.call('POST', '/games', { puzzle_id: id });
  }
  const whole = await you.call('GET', '/players/me/export');
  assert.equal(whole.games.length, 3);
  // The service turns the page only after megabytes, so these pages hold one game each.
  await you.page.route('**/v1/players/me/export*', (route) => {
    const index = Number(new URL(route.request().url()).searchParams.get('cursor'));
    const cursor = index + 1 < whole.games.length ? `${index + 1}` : null;
    return route.fulfill({ json: { ...whole, games: [whole.games[index]], next_cursor: cursor } });
  });
  assert.deepEqual(await downloaded(you), whole);
});

test('a banned player is told so, and can still download their data', async (t) => {
  const you = await (await visit(t)).paste('2.3/.../..1');
  const { id } = await you.player();
  await daemon.call('PATCH', `/admin/players/${id}`, {
    token: ADMIN_TOKEN,
    body: { banned: true },
  });
  you.expectFailedRequests(403);
  await you.click(0, 1);
  await you.sees('has banned this player');
  await you.open('#/me');
  assert.equal((await downloaded(you)).player.banned, true);
});

test('with the default limits, an invited player links up and plays a sealed daily', async (t) => {
  const strict = await startDaemon({ GADOJI_SIGNUP: 'admin', GADOJI_DAILY: 'sealed' });
  const you = await visit(t, { daemon: strict });
  t.after(strict.stop);
  you.expectFailedRequests('403|404');
  await you.open();
  await you.sees('Ask whoever runs this server for a link code');
  await you.checkAccessibility();
  await you.page.getByLabel('Link code').fill('AAAA-AAAA');
  await you.press('Link');
  await you.sees('That code is wrong');

  const { token } = await strict.call('POST', '/admin/players', {
    token: ADMIN_TOKEN,
    body: { external_id: 'one' },
  });
  const { code } = await strict.call('POST', '/players/me/link-code', { token });
  await you.page.getByLabel('Link code').fill(code);
  await you.press('Link');
  const { id, puzzle } = await you.game();
  assert.equal((await strict.call('GET', '/daily')).sealed, true);
  assert.equal(await you.page.locator('[data-island]').count(), puzzle.islands.length);
  const { bridge } = await you.call('POST', `/games/${id}/hint`);
  await you.build([bridge]);
  assert.equal((await you.game()).seq, bridge.count);
});

test('an address that names nothing says so', async (t) => {
  const you = await visit(t);
  you.expectFailedRequests(404);
  for (const path of [
    '#/constructor',
    '#/puzzle/..%2Fplayers',
    '#/race/none',
    '#/daily/2999-01-01',
  ]) {
    await you.open(path);
    await you.sees('There is nothing at this address');
  }
  await you.page.getByRole('link', { name: 'Today’s puzzle' }).click();
  await you.island(0).waitFor();
});
