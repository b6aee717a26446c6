import assert from 'node:assert/strict';

function signUpAll(api, ...names) {
  return Promise.all(names.map((name) => api.signUp(name)));
}

export async function boardsAndLeagues(api) {
  const [founder, member, outsider] = await signUpAll(api, 'Hauwa', 'Isamu', 'Jummai');
  const daily = await api.call('getDaily');
  for (const player of [founder, member, outsider]) await player.api.win(daily);
  const { id, code } = await founder.api.call('createLeague', { body: { name: 'Kano' } });
  await member.api.call('joinLeague', { body: { code } });
  await member.api.call('listLeagues');
  await member.api.call('getLeague', { id });

  for (const [operation, board] of [
    ['getLeaderboard', { id: daily.id }],
    ['getStandings', { period: 'week', date: daily.date, size: 7 }],
    ['getStandings', { period: 'all' }],
  ]) {
    const { next_cursor: cursor } = await api.call(operation, { ...board, limit: 2 });
    await api.call(operation, { ...board, cursor });
    await member.api.call(operation, { ...board, around: 'me', league: id });
    await api.refused('invalid_query', operation, { ...board, limit: 101 });
    await api.refused('unauthorized', operation, { ...board, around: 'me' });
    await outsider.api.refused('not_found', operation, { ...board, league: id });
  }

  await outsider.api.refused('not_found', 'getLeague', { id });
  await outsider.api.refused('unknown_code', 'joinLeague', { body: { code: 'AAAA-AAAA' } });
  await outsider.api.refused('invalid_field', 'createLeague');
  await member.api.refused('forbidden', 'removeMember', { id, player: founder.id });
  await member.api.call('removeMember', { id, player: 'me' });
}

export async function runningALeague(api) {
  const [founder, member] = await signUpAll(api, 'Nana', 'Osamu');
  const request = { body: { name: 'Kano' }, headers: { 'Idempotency-Key': 'first' } };
  const { id, code } = await founder.api.call('createLeague', request);
  assert.equal((await founder.api.call('createLeague', request)).id, id);
  await member.api.call('joinLeague', { body: { code } });
  await member.api.refused('forbidden', 'endLeague', { id });
  await founder.api.call('renameLeague', { id, body: { name: 'Zaria' } });
  await founder.api.call('removeMember', { id, player: member.id });
  await member.api.refused('removed_from_league', 'joinLeague', { body: { code } });
  const renewed = await founder.api.call('renewLeagueCode', { id });
  await member.api.call('joinLeague', { body: { code: renewed.code } });
  await founder.api.call('endLeague', { id });
}

export async function aRace(api) {
  const [maker, guest, late] = await signUpAll(api, 'Kenji', 'Ladi', 'Musa');
  const body = { size: 5, difficulty: 'easy', time_limit_ms: 60_000 };
  const { id, code } = await maker.api.call('createRace', { body });
  await maker.api.refused('invalid_field', 'createRace', { body: { size: 4 } });
  await maker.api.refused('race_too_small', 'startRace', { id });
  await guest.api.call('joinRace', { body: { code } });
  await guest.api.refused('forbidden', 'startRace', { id });
  const events = await guest.api.call('watchRace', { id });

  const { game_id } = await maker.api.call('startRace', { id });
  await late.api.refused('race_started', 'joinRace', { body: { code } });
  for (const operation of ['getRace', 'watchRace', 'leaveRace', 'startRace'])
    await late.api.refused('not_found', operation, { id });
  await guest.api.call('listRaces');
  const { puzzle, deadline } = await maker.api.call('getGame', { id: game_id });
  assert.ok(deadline);
  await maker.api.refused('pause_not_allowed', 'pauseGame', { id: game_id });
  await maker.api.refused('puzzle_sealed', 'solvePuzzle', { body: puzzle });
  await guest.api.call('leaveRace', { id });
  for (let game = { status: 'playing' }; game.status === 'playing';) {
    const { bridge } = await maker.api.call('getGameHint', { id: game_id });
    game = await maker.api.call('makeMoves', { id: game_id, body: bridge });
  }
  await maker.api.call('getRace', { id });

  let status;
  for await (const race of events) status = race.status;
  assert.equal(status, 'finished');
}
