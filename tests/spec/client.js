// A client that knows the service only by the types that openapi-typescript makes from the spec.
import createClient from 'openapi-fetch';

/** @typedef {import("./api.js").paths} Paths */
/** @typedef {import("./api.js").components["schemas"]} Schemas */

/**
 * The body of a reply, or else its problem as an exception.
 * @template T
 * @param {Promise<{data?: T, error?: Schemas["Problem"]}>} request
 * @returns {Promise<T>}
 */
async function bodyOf(request) {
  const { data, error } = await request;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/**
 * Signs up, and solves today's daily by following its hints.
 * @param {string} baseUrl
 * @param {string} name
 * @returns {Promise<{game: Schemas["Game"], board: Schemas["Leaderboard"]}>}
 */
export async function playDaily(baseUrl, name) {
  /** @type {import("openapi-fetch").Client<Paths>} */
  const api = createClient({ baseUrl });
  const { token } = await bodyOf(api.POST('/v1/players', { body: { name } }));
  const headers = { Authorization: `Bearer ${token}` };
  const daily = await bodyOf(api.GET('/v1/daily', { params: { query: { size: 9 } } }));

  /** @type {Schemas["Game"]} */
  let game = await bodyOf(api.POST('/v1/games', { headers, body: { puzzle_id: daily.id } }));
  const params = { path: { id: game.id } };
  while (game.status === 'playing') {
    const hint = await bodyOf(api.POST('/v1/games/{id}/hint', { headers, params }));
    if (!hint.bridge) throw new Error(`no move in the hint: ${hint.message}`);
    const body = { ...hint.bridge, seq: game.seq + 1 };
    game = await bodyOf(api.POST('/v1/games/{id}/moves', { headers, params, body }));
  }

  const board = await bodyOf(
    api.GET('/v1/puzzles/{id}/leaderboard', {
      headers,
      params: { path: { id: daily.id }, query: { around: 'me' } },
    }),
  );
  return { game, board };
}
