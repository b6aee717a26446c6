// The shapes that the modules share. Only the type checker reads this file.

/**
 * From the API, which openapi.yaml describes in full.
 * @typedef {'easy' | 'medium' | 'hard' | 'extreme'} Grade
 * @typedef {{id: number, x: number, y: number, clue: number}} Island
 * @typedef {{width: number, height: number, islands: Island[]}} Grid
 * @typedef {Grid & {id: string, difficulty: Grade}} Puzzle
 * @typedef {{from: number, to: number, count: number}} Bridge
 * @typedef {{id: string, name: string}} Who
 * @typedef {{today: string, archive_from: string, daily_sizes: number[],
 *   hint_penalty_ms: number}} Service
 * @typedef {{id: string, puzzle_id: string, status: 'playing' | 'solved' | 'abandoned',
 *   width: number, height: number, difficulty: Grade, date?: string, race_id?: string,
 *   hints_used: number, started_at: string, elapsed_ms: number, score_ms: number, share: string,
 *   unranked_reason?: 'replay' | 'late' | 'too_fast' | 'hidden' | 'banned'}} Summary
 * @typedef {Summary & {seq: number, bridges: Bridge[], can_undo: boolean, can_redo: boolean,
 *   rank?: number}} Game
 * @typedef {Game & {puzzle: Puzzle}} FullGame
 * @typedef {{islands: number[], message: string}} Remark
 * @typedef {Remark & {from: number, to: number, min?: number, max?: number, steps?: Step[],
 *   conflict?: Remark, conclusion?: string}} Step
 * @typedef {{kind: string, bridge: Bridge, message: string, advice: string, steps: Step[],
 *   conflict?: Remark}} Hint
 * @typedef {{rank: number, player: Who, score_ms: number, solved?: number}} Entry
 * @typedef {{entries: Entry[], next_cursor: string | null}} Ranking
 * @typedef {Who & {streak: number, best_streak: number, stats: {solved: number,
 *   kinds: (Summary & {solved: number, best_ms: number, median_ms: number})[]}}} Player
 * @typedef {Who & {code: string, founder: Who, members: Who[]}} League
 * @typedef {{player: Who, status: string, progress: number, rank: number | null,
 *   score_ms: number | null}} Racer
 * @typedef {{id: string, code: string, status: 'waiting' | 'running' | 'finished', size: number,
 *   difficulty: Grade, time_limit_ms: number, maker: Who, game_id: string | null,
 *   players: Racer[]}} Race
 */

/**
 * The page's own.
 * @typedef {keyof typeof import('./en.js').default} TextKey
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {'up' | 'down' | 'left' | 'right'} Direction
 * @typedef {{id: number, from: Island, to: Island}} Link `from` is the upper or left end
 * @typedef {Grid & {links: Link[], exits: Partial<Record<Direction, Link>>[]}} Layout
 * @typedef {{link: Link, count: number, proved: number, label: string}} Sketch
 *   what a hint says of a link: `count` bridges at least, of which earlier steps have `proved` some
 * @typedef {{id: string, query: URLSearchParams, signal: AbortSignal}} Visit
 *   a fragment #/VIEW/ID?QUERY; the signal aborts when the player leaves it
 * @typedef {(visit: Visit) => Promise<Node>} View
 */

/**
 * @typedef {object} Position what a table shows and changes
 * @property {number[]} counts the bridges on each link
 * @property {number[]} marks the links that are marked "no bridge here"
 * @property {boolean} over
 * @property {(link: Link, count: number) => void} build
 * @property {(marks: number[]) => void} mark
 */

/**
 * @typedef {object} Change one entry of the outbox
 * @property {string} key where it is stored
 * @property {number} order
 * @property {string} gameId
 * @property {number} seq
 * @property {'moves' | 'undo' | 'redo' | 'restart'} kind
 * @property {Bridge[]} moves its effect; empty where only the server knows it
 */
