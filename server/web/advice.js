// Hints without the service, from the engine in hint-worker.js. The caller counts them.

import { ApiError } from './problems.js';
import { bridgeOn } from './rules.js';
import { language } from './text.js';

/** @import {Position} from './position.js' */

/** @param {Position} position */
export const bridgesOn = ({ layout, counts }) =>
  layout.links.map((link) => bridgeOn(link, counts[link.id]));

/** @param {Position} position @returns {Promise<Hint>} */
export function engineHint(position) {
  const { width, height, islands } = position.layout;
  const worker = new Worker(new URL('hint-worker.js', import.meta.url), { type: 'module' });
  worker.postMessage([{ width, height, islands }, bridgesOn(position), language]);
  return new Promise((resolve, reject) => {
    worker.addEventListener('error', () => reject(new ApiError())); // its script is not to be had
    worker.addEventListener('message', ({ data: { hint, missing } }) => {
      if (hint) resolve(hint);
      else reject(new ApiError(missing && { code: 'not_found', meaning: 'offline.noHints' }));
    });
  }).finally(() => worker.terminate());
}
