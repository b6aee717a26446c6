// The way into a puzzle. Looking at one never starts its clock: only the player's word does.

import { get, isAway, post, signUp } from './api.js';
import { h, ignoreSecondTap } from './dom.js';
import { GameScreen } from './game.js';
import { identity } from './identity.js';
import { orOffline, takeFromPack } from './kept.js';
import { startOffline } from './offline.js';
import { isPassing } from './problems.js';
import { cover, stage } from './stage.js';
import { cluesOf, fetchGame, ownGames, remember } from './store.js';
import { dayName, kindName, t } from './text.js';
import { form } from './widgets.js';

const LONGEST_PAGE = 100;

/**
 * Starts a game, or gives the one that there is.
 * @param {string} id @returns {Promise<FullGame>}
 */
export async function startGame(id, replay = false) {
  await signUp();
  const game = await post('/games', { puzzle_id: id, replay });
  remember(game, null);
  takeFromPack(id);
  return game;
}

/** @typedef {{game?: FullGame, first?: Summary}} Played `first` is there if `game` is a replay */

/** @param {string} id of a puzzle @returns {Promise<Played>} */
async function fetchPlayed(id) {
  /** @type {{games: Summary[]}} */
  const { games } = await get('/players/me/games', { puzzle_id: id, limit: LONGEST_PAGE });
  if (!games.length) return {};
  return { game: await fetchGame(games[0].id), first: games.slice(1).at(-1) };
}

/**
 * An offline game comes before any other, so no game that ranks is played with its hints in mind.
 * @param {string} id of a puzzle @returns {Promise<Played>} the player's latest game of it
 */
async function findPlayed(id) {
  if (!identity()) return {};
  const games = ownGames().filter((game) => game.puzzle_id === id);
  const game = games.find(({ offline }) => offline) ?? games[0];
  const puzzle = game && cluesOf(game.id);
  const kept = puzzle ? { game: { ...game, puzzle } } : game ? null : {};
  if (kept && game?.offline) return kept;
  return orOffline(
    () => fetchPlayed(id),
    () => kept,
  );
}

/** @param {Puzzle | Daily} puzzle @param {string} title is used unless an editor has given one */
export function heading(puzzle, title) {
  const daily = 'date' in puzzle ? puzzle : undefined;
  const facts = [
    daily ? `${dayName(daily.date)} · ${t(`grade.${puzzle.difficulty}`)}` : kindName(puzzle),
    puzzle.rating && t('puzzle.rating', puzzle.rating.toFixed(1)),
  ];
  return [
    h('h1', h('bdi', daily?.title || title)),
    h('p.note', facts.filter(Boolean).join(' · ')),
    daily?.author && h('p.note.author', t('puzzle.author', daily.author)),
  ];
}

/**
 * The Start button and its note. An offline game does not rank, so Start begins one only after the
 * note has said so.
 * @param {Puzzle | Daily} puzzle @param {Service} service @param {boolean} mayBeOffline
 * @param {(game: FullGame) => void} onStart
 */
function starter(puzzle, service, mayBeOffline, onStart) {
  const canPause = service.pause && !('sealed' in puzzle && puzzle.sealed);
  const note = h('p.note', t(canPause ? 'start.note' : 'start.noPause'));
  let warned = false;
  const warn = () => {
    warned = Boolean(mayBeOffline && puzzle.islands && identity());
    if (warned) note.textContent = t('offline.start');
  };
  const start = form(t('start'), async () => {
    const game = await orOffline(
      () => startGame(puzzle.id),
      () => (warned ? startOffline(puzzle, service) : null),
    ).catch((error) => {
      if (isPassing(error)) warn();
      throw error;
    });
    onStart(game);
  });
  start.addEventListener('click', ignoreSecondTap);
  if (isAway()) warn();
  return [start, note];
}

/**
 * The player's latest game of a puzzle, or else a cover with a button that starts one.
 * @param {Puzzle | Daily} puzzle @param {Service} service @param {AbortSignal} signal
 * @param {Surroundings} surroundings
 */
export async function puzzleScreen(puzzle, service, signal, surroundings) {
  const { game: latest, first } = await findPlayed(puzzle.id);
  /** @param {FullGame} game */
  const screenOf = (game) => new GameScreen(game, service, signal, surroundings, first);
  if (latest) return screenOf(latest).element;

  const { about, strip, beforeStart = [], offline = false } = surroundings;
  const start = starter(puzzle, service, offline, (game) => {
    const screen = screenOf(game);
    covered.replaceWith(screen.element);
    screen.table.board.focus();
    surroundings.onStart?.(game);
  });
  const middle = [cover(h('p', t('help.goal')), ...start, ...beforeStart)];
  const covered = stage({ about, strip, middle });
  return covered;
}
