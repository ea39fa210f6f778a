/**
 * @fileoverview Unpacks the battle that Inspection wrote. A frame is a tick's place in its round,
 * and a robot is a place in the list of names. Long lists are stored as their steps.
 */

/** @typedef {{x: !Array<number>, y: !Array<number>}} */
let StoredLine;

/**
 * @typedef {{x: !Array<number>, y: !Array<number>, heading: !Array<number>, gun: !Array<number>,
 *     energy: !Array<number>, dead: boolean}}
 */
let RobotPath;

/**
 * @typedef {{owner: number, frame: number, lastFrame: number, headingRadians: number,
 *     power: number, speed: number, reach: number, ending: string, victim: number,
 *     killed: boolean}}
 */
let Bullet;

/**
 * @typedef {{number: number, width: number, height: number, winner: number, ticks: !Array<number>,
 *     robots: !Array<!RobotPath>, bullets: !Array<!Bullet>}}
 */
let Round;

/** @typedef {{robot: number, at: !Point, passedTarget: boolean}} */
let Obstacle;

/**
 * @typedef {{outcome: string, ending: string, killed: boolean, stoppedShort: boolean,
 *     headingRadians: number, guessFactor: number, frame: number, gap: number, tip: !Point,
 *     target: !Point, edge: !Point, end: !Point, obstacle: ?Obstacle}}
 */
let Pass;

/**
 * @typedef {{gun: string, age: number, weight: number, stretch: !StoredLine, replay: !StoredLine}}
 */
let Match;

/** @typedef {{gun: string, confidence: number, recent: !StoredLine, matches: !Array<!Match>}} */
let Reasons;

/**
 * @typedef {{round: number, frame: number, power: number, speed: number, damage: number,
 *     distance: number, covered: !Array<number>, recorded: ?Pass, offline: ?Pass,
 *     reasons: ?Reasons}}
 */
let Shot;

/** @typedef {{shooter: number, target: number, shots: !Array<!Shot>, recorded: boolean}} */
let Side;

/**
 * @typedef {{file: string, gun: string, names: !Array<string>, whole: boolean, circles: boolean,
 *     rounds: !Array<!Round>, sides: !Array<!Side>}}
 */
let Battle;

/**
 * @param {!Array<number>} steps
 * @param {number} scale
 * @return {!Array<number>}
 */
function unfold(steps, scale) {
  let sum = 0;
  return steps.map((step) => (sum += step) / scale);
}

/**
 * @param {!StoredLine} line
 * @return {!Array<!Point>}
 */
function pointsOf(line) {
  const ys = unfold(line.y, 1);
  return unfold(line.x, 1).map((x, i) => [x, ys[i]]);
}

/** @return {!Promise<!Battle>} With angles in radians, and each shot's round as a place. */
async function loadBattle() {
  const text = atob(element('battle').textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  const packed = /** @type {!ReadableStream} */ (new Response(bytes).body);
  const json = packed.pipeThrough(new DecompressionStream('gzip'));
  const battle = /** @type {!Battle} */ (await new Response(json).json());
  for (const round of battle.rounds) {
    round.ticks = unfold(round.ticks, 1);
    for (const path of round.robots) {
      path.x = unfold(path.x, 10);
      path.y = unfold(path.y, 10);
      path.energy = unfold(path.energy, 10);
      path.heading = unfold(path.heading, 180 / Math.PI);
      path.gun = unfold(path.gun, 180 / Math.PI);
    }
  }
  const places = new Map(battle.rounds.map((round, index) => [round.number, index]));
  for (const side of battle.sides) {
    for (const shot of side.shots) {
      shot.round = places.get(shot.round);
    }
    side.shots.sort((one, other) => one.round - other.round || one.frame - other.frame);
    side.recorded = side.shots.some((shot) => shot.recorded);
  }
  return battle;
}

/**
 * @param {!Shot} shot
 * @return {!Pass} The bullet that a shot is judged by: the real one, if the record has it.
 */
function mainPass(shot) {
  return /** @type {!Pass} */ (shot.recorded || shot.offline);
}

/**
 * @param {!Shot} shot
 * @return {!Array<!Pass>}
 */
function passesOf(shot) {
  return /** @type {!Array<!Pass>} */ ([shot.recorded, shot.offline].filter((pass) => pass));
}

/**
 * @param {!Shot} shot
 * @return {number} The frame in which the later of its bullets meets the target or an obstacle.
 */
function lastFrameOf(shot) {
  return Math.max(...passesOf(shot).map((pass) => pass.frame));
}

/**
 * @param {!RobotPath} path
 * @param {number} frame It may lie between two, or after the robot's death.
 * @return {!Point}
 */
function positionAt(path, frame) {
  const before = Math.min(Math.floor(frame), path.x.length - 1);
  const after = Math.min(before + 1, path.x.length - 1);
  return [path.x, path.y].map((v) => v[before] + (v[after] - v[before]) * (frame % 1));
}

/**
 * @param {!RobotPath} path
 * @param {number} frame
 * @return {boolean}
 */
function isDead(path, frame) {
  return path.dead && frame >= path.x.length - 1;
}

/**
 * @param {!Array<number>} values
 * @param {number} frame
 * @return {number} That of the frame, or the last. It is undefined if none is recorded.
 */
function valueAt(values, frame) {
  return values[Math.min(Math.floor(frame), values.length - 1)];
}

/**
 * @param {!RobotPath} path
 * @param {number} first
 * @param {number} last
 * @return {!Array<!Point>} Those of these frames.
 */
function stretchOf(path, first, last) {
  return path.x.slice(first, last + 1).map((x, i) => [x, path.y[first + i]]);
}
