// The shapes of what the server sends. docs/studio.md says what each key means.

/** @typedef {Record<'teams' | 'duel' | 'any_map', boolean>} ModeTraits */
/**
 * @typedef {object} About
 * @property {string} pack
 * @property {string[]} examples
 * @property {string[]} maps
 * @property {string[]} modes
 * @property {Record<string, string>} mode_titles
 * @property {Record<string, ModeTraits>} mode_traits
 * @property {{min: number, max: number}} speeds
 * @property {number} largest_bundle_mb
 * @property {{name: string, when_off: string}[]} switches
 */
/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} group
 * @property {'whole' | 'real' | 'time' | 'share' | 'flag' | 'word' | 'text' | 'weapon'} type
 * @property {string | null} unit
 * @property {number} min
 * @property {number} max
 * @property {string[]} [words]
 * @property {boolean} auto
 * @property {string} meaning
 * @property {string} [synonyms]
 * @property {'plain' | 'paragraph' | 'names' | 'lines'} [form]
 * @property {string} [blanks]
 */
/** @typedef {{name: string, noun: string | null, synonyms?: string, fields: Field[]}} Table */
/** @typedef {number | boolean | string} Value */
/**
 * @typedef {object} Entry
 * @property {Value} value
 * @property {string} text
 * @property {Value | null} default
 * @property {boolean} changed
 * @property {boolean} own
 * @property {string} file
 * @property {number} line
 * @property {string} [locked]
 */
/**
 * @typedef {Record<'severity' | 'file' | 'message' | 'excerpt' | 'underline', string>} Wording
 * @typedef {Wording & {line: number}} Problem
 */
/**
 * @typedef {object} Tables
 * @property {number} revision
 * @property {string} values
 * @property {string} pack
 * @property {boolean} ok
 * @property {boolean} left_out
 * @property {string[]} made
 * @property {Problem[]} problems
 * @property {{name: string, old: string | null, new: string | null}[]} changes
 * @property {Record<string, Entry | null>} settings
 */
/** @typedef {{name: string, team: string | null}} Seat */
/**
 * @typedef {object} Play
 * @property {boolean} paused
 * @property {number} speed
 * @property {string} map
 * @property {string} mode
 * @property {string} bots
 * @property {Seat[]} roster
 * @property {string | null} note
 * @property {number} minutes
 * @property {number} seed
 * @property {boolean} surveying
 * @property {string | null} error
 */
/**
 * @typedef {object} Match
 * @property {number} id
 * @property {number} revision
 * @property {string} map
 * @property {number} duration
 * @property {boolean} over
 * @property {boolean} [in_game]
 * @property {import('../draw/keyframe.js').Legend} legend
 * @property {import('../draw/plan.js').PlanData['spots']} spots
 */
/**
 * @typedef {import('../draw/contrasts.js').Contrast} Contrast
 * @typedef {{in_play: boolean, edited: boolean, kill_share: Contrast}} WeaponResult
 * @typedef {{weapons: Record<string, WeaponResult>}} Comparison
 * @typedef {Record<'name' | 'before' | 'after' | 'reason', string>} Change
 * @typedef {import('../draw/goals.js').Scorecard & {changes: Change[]}} Tuning
 * @typedef {import('../draw/ratings.js').Ladder} Ladder
 * @typedef {{verdict: string[], matches: number}} Verdict
 */
/**
 * @typedef {object} Tested
 * @property {{map: string, bots: string}} match
 * @property {string} values
 * @property {string[]} maps
 * @property {string | null} mode
 * @property {string | null} bots
 * @property {string[]} goals
 * @property {string | null} budget
 * @property {Record<string, string>} edits
 * @property {string[]} made
 */
/**
 * @typedef {{id: number, ending: 'limit' | 'time' | 'left', limit: number}} Ending
 * @typedef {import('../draw/outcome.js').MatchResult & Ending} Result
 */
/**
 * @typedef {object} Game
 * @property {number} id
 * @property {'idle' | 'starting' | 'playing' | 'failed'} status
 * @property {string | null} error
 * @property {string | null} log
 */
/**
 * @typedef {object} Study
 * @property {number} id
 * @property {'compare' | 'ladder' | 'tune'} kind
 * @property {Tested | null} tested
 * @property {string} [stage]
 * @property {Record<string, string>} [trying]
 * @property {'idle' | 'running' | 'done' | 'cancelled' | 'failed'} status
 * @property {number} matches
 * @property {number} spent
 * @property {number | null} left
 * @property {Verdict & (Comparison | Ladder | Tuning) | null} result
 * @property {boolean} report
 * @property {string | null} error
 */
/**
 * @typedef {object} Events
 * @property {Play} play
 * @property {import('../draw/plan.js').PlanData} plan
 * @property {Match} match
 * @property {number[][]} still
 * @property {Tables} tables
 * @property {{undo: string | null, redo: string | null}} history
 * @property {{time: number, text: string}[]} remarks
 * @property {{weapons: {name: string, kills: number}[]}} tally
 * @property {Study} study
 * @property {Result} result
 * @property {Game} game
 * @property {{name: string, modes: string[] | null}[]} maps
 */

/**
 * @typedef {Record<'friendly' | 'in_view' | 'seen', boolean>} Sensed
 * @typedef {Sensed & Record<'seat' | 'distance' | 'age', number> & {origin: number[]}} Contact
 * @typedef {{stops: {name: string, spot: number | null}[], seconds: number, rate: number}} Chain
 * @typedef {{name: string, origin: number[], underfoot: boolean}} Pickup
 * @typedef {Record<'damage' | 'reload' | 'hit_rate', number>} Expected
 * @typedef {Record<'firing' | 'shortage' | 'switching' | 'total', number | null>} Times
 * @typedef {Expected & Times & {name: string, best: boolean}} Sum
 */
/**
 * @typedef {object} Mind
 * @property {number} seat
 * @property {boolean} alive
 * @property {string[]} off
 * @property {string | null} given
 * @property {import('../draw/zones.js').WeaponRates} gunnery
 * @property {string | null} [held]
 * @property {number | null} [enemy]
 * @property {Contact[]} [contacts]
 * @property {{origin: number[], end: number[]}[]} [missiles]
 * @property {{why: string, point: number[] | null, firing: boolean}} [look]
 * @property {{what: string, point: number[] | null}} [goal]
 * @property {{points: number[][], stretches: {move: string, seconds: number}[]} | null} [route]
 * @property {{next: Pickup | null, straight: number, chains: Chain[]} | null} [items]
 * @property {{target: number | null, distance: number, sums: Sum[]} | null} [weapons]
 */

export {};
