// The public API, and the player as whom this browser calls it.

import { load, save } from './storage.js';
import { hasText, language, t } from './text.js';

const TIMEOUT_MS = 20_000;
const SHORT_WAIT_MS = 2000;
const TRIES = 3;

/** A request that failed. Its status is 0 if no answer came. */
export class ApiError extends Error {
  /** @param {number} status @param {{code?: string, detail?: string, game?: Game}} problem */
  constructor(status, problem, retryMs = 0) {
    super(problem.detail);
    this.status = status;
    this.code = problem.code;
    this.game = problem.game;
    this.retryMs = retryMs;
  }
}

/** @param {unknown} error @returns {boolean} whether the same request may succeed later */
export const isPassing = (error) =>
  error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status >= 500);

/** @param {unknown} error @returns {string} what went wrong, in the player's words */
export function explain(error) {
  if (!(error instanceof ApiError)) {
    reportError(error);
    return t('trouble.other');
  }
  const key = `error.${error.code}`;
  if (hasText(key)) return t(key, error.message);
  if (/^too_many|_full$|_large$|_exceeded$/.test(error.code ?? '') && error.status < 500) {
    return t('trouble.limit', error.message);
  }
  if (error.status === 0) return t('trouble.offline');
  return isPassing(error) ? t('trouble.busy') : `${t('trouble.other')} ${error.message}`;
}

/** @returns {{id: string, token: string} | null} */
export const identity = () => load('player');

/** @param {{id: string, token: string} | null} player */
export const become = (player) => save('player', player && { id: player.id, token: player.token });

/** @param {string} path below /v1 @param {RequestInit} options */
export function request(path, options) {
  const token = identity()?.token;
  const headers = new Headers({ 'Accept-Language': language });
  // A link code must work on a device whose token has been revoked.
  if (token && path !== '/players/link') headers.set('Authorization', `Bearer ${token}`);
  return fetch(`/v1${path}`, { ...options, headers });
}

/** @param {string} method @param {string} path @param {string} [body] */
async function exchange(method, path, body) {
  let reply, json;
  try {
    reply = await request(path, { method, body, signal: AbortSignal.timeout(TIMEOUT_MS) });
    json = reply.status === 204 ? null : await reply.json();
  } catch {
    throw new ApiError(reply?.ok === false ? reply.status : 0, {});
  }
  if (reply.ok) return json;
  throw new ApiError(reply.status, json, 1000 * Number(reply.headers.get('Retry-After')) || 0);
}

/** @param {number} ms */
export const sleep = (ms) =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
  });

/**
 * Calls the API. It waits out a short rate limit, and throws an ApiError on any other failure.
 * @param {string} method @param {string} path @param {object | string} [body]
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  for (let tries = 1; ; tries++) {
    try {
      return await exchange(method, path, typeof body === 'string' ? body : JSON.stringify(body));
    } catch (error) {
      const { code, retryMs } = /** @type {ApiError} */ (error);
      if (code !== 'rate_limited' || retryMs > SHORT_WAIT_MS || tries === TRIES) throw error;
      await sleep(retryMs);
    }
  }
}

/** @typedef {Record<string, string | number | null | undefined>} Query */

/** @param {string} path @param {Query} query whose empty values are left out */
export function withQuery(path, query) {
  const pairs = Object.entries(query).filter(([, value]) => value);
  const search = new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]));
  return pairs.length ? `${path}?${search}` : path;
}

/** @param {string} path @param {Query} query */
export const get = (path, query = {}) => api('GET', withQuery(path, query));

/** @param {string} path @param {object | string} body */
export const post = (path, body = {}) => api('POST', path, body);

/** @type {Promise<void> | null} */
let signingUp = null;

/** Makes a player, unless this browser has one. */
export async function signUp() {
  if (identity()) return;
  signingUp ??= post('/players')
    .then((player) => become(identity() ?? player)) // another tab may have been quicker
    .finally(() => {
      signingUp = null;
    });
  await signingUp;
}
