// The player's language, and how times and dates are written in it.

import { load } from './storage.js';

export const LANGUAGES = { en: 'English', ha: 'Hausa', ja: '日本語' };

export let language = 'en';
/** @type {Record<TextKey, string>} */
let catalogue;

/** Takes the language that the player chose, else the browser's. */
export async function loadLanguage() {
  const wishes = [load('language'), ...navigator.languages.map((tag) => tag.split('-')[0])];
  const wish = wishes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? 'en';
  catalogue = (await import(`./${wish}.js`)).default;
  language = document.documentElement.lang = wish;
}

/** @param {string} key @returns {key is TextKey} */
export const hasText = (key) => key in catalogue;

/** @param {TextKey} key @param {(string | number)[]} values for {0}, {1} and so on */
export const t = (key, ...values) =>
  catalogue[key].replace(/\{(\d)\}/g, (_, index) => String(values[index]));

/** @param {number} ms @returns {string} as 3:07 or 1:03:07 */
export function duration(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .map((part) => String(part).padStart(2, '0'))
    .join(':')
    .replace(/^(00:)?0?/, '');
}

// The names of months are in the catalogues, because not every browser has Hausa's.
/** @param {TextKey} pattern @param {string} date starts with YYYY-MM-DD */
function writeDate(pattern, date) {
  const [year, month, day] = date.slice(0, 10).split('-').map(Number);
  return t(pattern, year, t('date.months').split(' ')[month - 1], day);
}

/** @param {string} date */
export const dayName = (date) => writeDate('date.day', date);

/** @param {string} date */
export const monthName = (date) => writeDate('date.month', date);

/** @param {number} width */
export const sizeName = (width, height = width) => `${width}×${height}`;

/** @param {{width: number, height?: number, difficulty: Grade}} kind */
export const kindName = ({ width, height, difficulty }) =>
  `${sizeName(width, height)} · ${t(`grade.${difficulty}`)}`;
