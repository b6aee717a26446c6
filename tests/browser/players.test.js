import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ADMIN_TOKEN, startDaemon } from './support/daemon.js';
import { setUp } from './support/visitor.js';

const { daemon, visit } = await setUp();

test('no list and no background tab starts a game', async (t) => {
  const you = await visit(t);
  for (const view of ['ranks', 'archive', 'practice']) await you.open(`#/${view}`);
  const games = async () => (await you.call('GET', '/players/me/games')).games;
  await you.page.evaluate(() =>
    Object.defineProperty(document, 'hidden', { value: true, configurable: true }),
  );
  await you.page.getByRole('link', { name: 'Daily' }).click();
  await you.page.waitForSelector('main[aria-busy]');
  await you.page.evaluate(() =>
    fetch('/v1/daily')
      .then(() => fetch('/v1/daily'))
      .then(() => {}),
  );
  assert.deepEqual(await games(), []);
  await you.page.evaluate(() => {
    delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await you.island(0).waitFor();
  assert.equal((await games()).length, 1);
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
  const [download] = await Promise.all([you.page.waitForEvent('download'), you.press('Download')]);
  assert.equal(JSON.parse(readFileSync(await download.path())).player.id, id);
  await you.press('Delete my player');
  await you.sees('Your player is deleted');
  assert.equal(await you.player(), null);
  await assert.rejects(daemon.call('GET', '/players/me', { token }), /unauthorized/);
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
  await Promise.all([you.page.waitForEvent('download'), you.press('Download')]);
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
});
