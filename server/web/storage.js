// JSON in localStorage. What the browser refuses to store lasts as long as the page.

const PREFIX = 'gadoji.';
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} key @returns {any} null if there is none */
export function load(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null removes the key */
export function save(key, value) {
  unsaved.delete(key);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    if (value !== null) unsaved.set(key, value);
  }
}

/** @param {string} start @returns {any[]} the values of the keys that start so */
export function loadAll(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked, so all is in memory.
  }
  return [...keys]
    .filter((key) => key.startsWith(start))
    .map(load)
    .filter(Boolean);
}
