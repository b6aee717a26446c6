// The way into a puzzle. Looking at one never starts its clock: only the player's word does.

import { get, post, signUp } from './api.js';
import { h, ignoreSecondTap } from './dom.js';
import { GameScreen } from './game.js';
import { identity } from './identity.js';
import { fetchGame } from './session.js';
import { cover, stage } from './stage.js';
import { remember } from './store.js';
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
  return game;
}

/** @param {string} id @returns {Promise<Summary[]>} the player's games of a puzzle, newest first */
async function gamesOf(id) {
  if (!identity()) return [];
  return (await get('/players/me/games', { puzzle_id: id, limit: LONGEST_PAGE })).games;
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
 * The player's latest game of a puzzle, or else a cover with a button that starts one.
 * @param {Puzzle | Daily} puzzle @param {Service} service @param {AbortSignal} signal
 * @param {Surroundings} surroundings
 */
export async function puzzleScreen(puzzle, service, signal, surroundings) {
  const games = await gamesOf(puzzle.id);
  const first = games.length > 1 ? games.at(-1) : undefined;
  /** @param {FullGame} game */
  const screenOf = (game) => new GameScreen(game, service, signal, surroundings, first);
  if (games.length) return screenOf(await fetchGame(games[0].id)).element;

  const start = form(t('start'), async () => {
    const game = await startGame(puzzle.id);
    const screen = screenOf(game);
    covered.replaceWith(screen.element);
    screen.table.board.focus();
    surroundings.onStart?.(game);
  });
  start.addEventListener('click', ignoreSecondTap);
  const { about, strip, beforeStart = [] } = surroundings;
  const middle = [
    cover(h('p', t('help.goal')), start, h('p.note', t('start.note')), ...beforeStart),
  ];
  const covered = stage({ about, strip, middle });
  return covered;
}
