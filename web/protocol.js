// The messages that the program sends, as types. docs/developing/panel-protocol.md says what the fields mean.

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Place
 *
 * @typedef {object} PartElement
 * @property {string} name
 * @property {string} caption
 * @property {string} key
 * @property {string} held_key
 * @property {boolean} unused
 *
 * @typedef {object} Part
 * @property {string} kind
 * @property {string} name
 * @property {string} caption
 * @property {string} colour
 * @property {"none" | "momentary" | "latching"} [control]
 * @property {boolean} [takes_keys]
 * @property {boolean} is_cross
 * @property {Place} place
 * @property {Place} view
 * @property {PartElement[]} elements
 *
 * @typedef {{kind: string, label: string, place: Place}} Fixture
 *
 * @typedef {object} Wiring
 * @property {string} title
 * @property {string} colour
 * @property {number} width
 * @property {number} height
 * @property {Part[]} parts
 * @property {Fixture[]} fixtures
 *
 * @typedef {object} Look
 * @property {number[]} levels
 * @property {string} text
 * @property {string[]} readings
 * @property {number} picture
 * @property {[width: number, height: number]} [size]
 *
 * @typedef {{part: number, width: number, height: number, runs: Uint32Array}} Picture
 *
 * @typedef {{value: string, label: string}} Choice
 * @typedef {{name: string, label: string, value: string, choices: Choice[]}} Setting
 *
 * @typedef {{value: number, name: string, column: number, row: number}} State
 * @typedef {{from: number, to: number, label: string}} Transition
 * @typedef {{id: number, name: string, meaning: string, width: number, secret: boolean}} Probe
 * @typedef {{name: string, title: string, own: boolean, probes: Probe[]}} Block
 * @typedef {{tick: string, states: State[], transitions: Transition[], blocks: Block[]}} Inspector
 *
 * @typedef {{
 *   name: string, title: string, summary: string, board: Wiring, is_project?: boolean
 * }} MachineSummary
 * @typedef {MachineSummary & {
 *   rules: string[], clock_hz: number, settings: Setting[], inspector: Inspector,
 *   choices?: string[], proposal?: string, bench?: Bench
 * }} Machine
 * @typedef {{ok: boolean, seconds: number, first_span: number, output: string}} Bench
 *
 * @typedef {{label: string, value: string, active: boolean}} Fact
 * @typedef {{x: number, y: number, text: string}} Label
 * @typedef {{id: string, label: string, detail: string, role: "move" | "other" | "restart"}} Action
 * @typedef {{title: string, columns: number, actions: Action[]}} ActionGroup
 * @typedef {{kind: "last-move" | "hint", path: [number, number][], square_size: number}} Mark
 *
 * @typedef {object} Guide
 * @property {string} prompt
 * @property {string} warning
 * @property {string[]} controls
 * @property {string} reset
 * @property {Label[]} labels
 * @property {Fact[]} facts
 * @property {ActionGroup[]} groups
 * @property {string} entry
 * @property {string} routine
 * @property {boolean} can_hint
 * @property {string} hint
 * @property {Mark[]} marks
 * @property {string[]} log
 * @property {string} notice
 * @property {boolean} busy
 * @property {boolean} paused
 * @property {number | null} speed
 * @property {string[]} device_warnings
 * @property {Record<string, string>} settings
 * @property {boolean} auto_continue
 * @property {number} bounce_ms
 *
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} file
 * @property {number} line
 * @property {string} message
 * @property {string} fix
 * @property {string} source
 *
 * @typedef {object} Circuit
 * @property {string} name
 * @property {"ready" | "building" | "broken"} state
 * @property {number} version
 * @property {Problem[]} problems
 *
 * @typedef {{time: number, clocks: number, state: number, values: string[]}} Signals
 * @typedef {[time: number, value: string]} Change
 * @typedef {{id: number, kept_from: number, truncated: boolean, changes: Change[]}} Wave
 * @typedef {{start: number, end: number, kept_from: number, waves: Wave[]}} Waves
 *
 * @typedef {{id: number, title: string, time: number}} EarlierGame
 * @typedef {object} Earlier
 * @property {EarlierGame | null} undo
 * @property {EarlierGame | null} offer
 * @property {EarlierGame[]} games
 * @property {string} problem
 *
 * @typedef {{line: number, title: string, moves: number, error: string}} GameHeading
 *
 * @typedef {{generation: number} & (
 *   | {type: "machine", machines: MachineSummary[], machine: Machine | null}
 *   | {type: "frame", parts: Look[]}
 *   | {type: "picture"} & Picture
 *   | {type: "guide"} & Guide
 *   | {type: "circuits", circuits: Circuit[]}
 *   | {type: "earlier"} & Earlier
 *   | {type: "signals"} & Signals
 * )} Message
 */

export {};
