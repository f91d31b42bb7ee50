// The shapes that cross the socket. They mirror web/frames.py, web/requests.py and screens/live.py.

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} version
 * @property {string} language
 * @property {string} kind
 * @property {"pile" | "tricks"} layout
 * @property {[string, string][]} deck each card's id and name, as they follow the back in the picture
 * @property {number} columns
 * @property {number} double_tap in seconds
 * @property {string} crib
 * @property {[string, string][]} shouts
 * @property {Record<string, string>} words
 */

/**
 * @typedef {{cards: number, title: string, emblem: string, note: string, score: number | null}} Standing
 * @typedef {{name: string, bot: boolean, away: boolean, standing: Standing, holds: string}} Seat
 * @typedef {{seat: number, cards: string[], won: boolean, name?: string}} Laid
 * @typedef {{move: string, count: number, label: string, size: string}} Play
 * @typedef {{cards: string[], label: string, plays: Play[]}} Held
 * @typedef {{move: string, label: string, style: string}} Call
 * @typedef {{seat: number, title: string, figure: string}} Finisher
 * @typedef {{left: number, whole: number}} Clock
 */

/**
 * @typedef {object} Happening
 * @property {string} text
 * @property {number | null} seat
 * @property {"" | "play" | "take" | "clear" | "give" | "keep"} effect
 * @property {string[]} cards
 * @property {number} spot
 * @property {number} to
 * @property {number} count
 * @property {string} says
 * @property {string} banner
 * @property {string[]} names
 */

/**
 * A whole snapshot, with what has happened since the last one.
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} frame
 * @property {boolean} first on this connection, so its happenings are old news
 * @property {boolean} confirm the turn's clock, or a lesson, waits to hear that this has been shown
 * @property {number} table
 * @property {number} game
 * @property {number} step
 * @property {string} status
 * @property {string} heading
 * @property {number | null} you
 * @property {number | null} turn
 * @property {Clock | null} clock
 * @property {boolean} urgent the viewer has been reminded of their turn
 * @property {Seat[]} seats
 * @property {string} stakes
 * @property {Laid[][]} spots
 * @property {Held[]} hand
 * @property {Call[]} calls
 * @property {boolean} asked for the next game, which waits for the others
 * @property {boolean} queued
 * @property {boolean} passing the turn is the viewer's, and is about to be passed for them
 * @property {("hint" | "resume" | "relieve" | "again" | "switch")[]} actions
 * @property {string} again that action's label
 * @property {string[]} sequels the ways on from a finished game
 * @property {boolean} idle there is nothing here for the viewer to do, or to wait for
 * @property {string} guidance
 * @property {string} line
 * @property {string[]} notes
 * @property {Finisher[]} podium
 * @property {string} tally_heading
 * @property {[string, string][]} tally
 * @property {string[]} history the lines of the game's story since the last frame
 * @property {Happening[]} happenings
 */

/**
 * @typedef {{type: "answer", to: string, refused?: string, ask?: string, step?: number, hint?: string,
 *   move?: string, ignored?: boolean, table?: number}} Answer
 * @typedef {{table: number, name: string, call: string}} OtherTable
 * @typedef {{type: "tables", first: boolean, tables: OtherTable[]}} Tables
 * @typedef {{type: "shout", seat: number, text: string}} Shout
 * @typedef {{type: "farewell", reason: string, retry: boolean, elsewhere: boolean, text: string,
 *   advice: string, close: string}} Farewell
 * @typedef {Welcome | Table | Tables | Answer | Shout | Farewell} Frame
 */

/**
 * @typedef {{type: "move", game: number, step: number, move: string, confirmed?: boolean}} Move
 * @typedef {{type: "again", game: number}} PlayAgain
 * @typedef {Move | PlayAgain | {type: "shown", frame: number} | {type: "shout", shout: string}
 *   | {type: "relieve", game: number, step: number} | {type: "sequel", game: number, index: number}
 *   | {type: "ping" | "hint" | "resume" | "unqueue" | "rated"}} Request
 */

/** @typedef {{game: number, step: number}} Decision */

/**
 * @param {Decision | null | undefined} one
 * @param {Decision} other
 */
export const isSameDecision = (one, other) => one?.game === other.game && one.step === other.step;

/** @param {Table} table */
export const isAwaited = (table) => isOnTurn(table) && !table.passing;

/** @param {Table} table */
export const isOnTurn = ({ you, turn, actions }) =>
  you !== null && turn === you && !actions.includes("resume");
