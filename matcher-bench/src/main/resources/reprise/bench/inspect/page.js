'use strict';

// The data is that of ShotStory and Inspection. A route is each point's x and then its y.

/** @typedef {{heading: number, hit: boolean, closest: number, target: !Array<number>}} */
let Bullet;

/**
 * @typedef {{gun: string, age: number, weight: number, stretch: !Array<number>,
 *     replay: !Array<number>}}
 */
let Match;

/**
 * @typedef {{round: number, tick: number, power: number, field: !Array<number>,
 *     shooter: !Array<number>, gun: string, confidence: number, recent: !Array<number>,
 *     matches: !Array<!Match>, truth: !Array<number>, ours: !Bullet, recorded: ?Bullet}}
 */
let Shot;

const COLOURS = {
  recent: '#ffffff',
  match: '#e070ff',
  replay: '#30d0b0',
  truth: '#ff9040',
  ours: '#ffe040',
  recorded: '#60a0ff',
  miss: '#ff4050',
  grid: '#39424e',
  label: '#9aa5b3',
};
const HALF_ROBOT = 18;

/**
 * @param {string} id
 * @return {!Element}
 */
function element(id) {
  return /** @type {!Element} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @return {!CanvasRenderingContext2D} The canvas's context, cleared.
 */
function blank(id) {
  const canvas = /** @type {!HTMLCanvasElement} */ (element(id));
  const pen = /** @type {!CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.lineJoin = 'round';
  return pen;
}

const battle = /** @type {{file: string, target: string, shooter: string, round: boolean}} */ (
  JSON.parse(element('battle').textContent));
const shots = /** @type {!Array<!Shot>} */ (JSON.parse(element('shots').textContent));
shots.sort((one, other) => one.round - other.round || one.tick - other.tick);
const slider = /** @type {!HTMLInputElement} */ (element('slider'));
const zoom = /** @type {!HTMLInputElement} */ (element('zoom'));
const rateWindow = Math.max(10, Math.round(shots.length / 100) * 10);
const ourRates = hitRates((shot) => shot.ours);
const recordedRates = hitRates((shot) => shot.recorded);

/**
 * @param {function(!Shot): ?Bullet} bulletOf
 * @return {!Array<number>} A route of each shot's index and the hit rate of the shots up to it.
 */
function hitRates(bulletOf) {
  const /** !Array<number> */ hitsBefore = [0];
  const /** !Array<number> */ route = [];
  shots.forEach((shot, index) => {
    const bullet = bulletOf(shot);
    if (bullet) {
      const count = hitsBefore.length;
      const start = Math.max(0, count - rateWindow);
      hitsBefore.push(hitsBefore[count - 1] + (bullet.hit ? 1 : 0));
      // The first few shots alone say little, and would set the scale.
      if (count >= Math.min(rateWindow, shots.length) / 2) {
        route.push(index, (hitsBefore[count] - hitsBefore[start]) / (count - start));
      }
    }
  });
  return route;
}

/**
 * @param {number} share
 * @return {string}
 */
function percent(share) {
  return `${(100 * share).toFixed(1)} %`;
}

/**
 * Strokes a route at a width in pixels, whatever the pen's scale.
 * @param {!CanvasRenderingContext2D} pen
 * @param {!Array<number>} route
 * @param {string} colour
 * @param {number} pixels
 */
function stroke(pen, route, colour, pixels) {
  pen.beginPath();
  for (let i = 0; i < route.length; i += 2) {
    pen.lineTo(route[i], route[i + 1]);
  }
  pen.save();
  pen.setTransform(1, 0, 0, 1, 0, 0);
  pen.strokeStyle = colour;
  pen.lineWidth = pixels;
  pen.stroke();
  pen.restore();
}

/**
 * Draws a robot's outline, or with a smaller size a mark.
 * @param {!CanvasRenderingContext2D} pen
 * @param {!Array<number>} centre
 * @param {number} half
 * @param {string} colour
 */
function outline(pen, centre, half, colour) {
  const corners = battle.round ? 32 : 4;
  const radius = battle.round ? half : half * Math.SQRT2;
  const /** !Array<number> */ route = [];
  for (let corner = 0; corner <= corners + 1; corner++) {
    const angle = (2 * Math.PI * (corner + 0.5)) / corners;
    route.push(centre[0] + radius * Math.sin(angle), centre[1] + radius * Math.cos(angle));
  }
  stroke(pen, route, colour, 3);
}

/**
 * @param {!CanvasRenderingContext2D} pen
 * @param {!Shot} shot
 * @param {!Bullet} bullet
 * @param {string} colour
 */
function drawBullet(pen, shot, bullet, colour) {
  const [x, y] = shot.shooter;
  const east = Math.sin(bullet.heading);
  const north = Math.cos(bullet.heading);
  // The flight is drawn as far as the target, or to the wall that ends it sooner.
  const range = Math.min(
      Math.hypot(bullet.target[0] - x, bullet.target[1] - y),
      (east < 0 ? x : shot.field[0] - x) / Math.abs(east),
      (north < 0 ? y : shot.field[1] - y) / Math.abs(north));
  const end = [x + range * east, y + range * north];
  stroke(pen, [x, y, ...end], colour, 3);
  if (!bullet.hit) {
    stroke(pen, [...end, ...bullet.target], COLOURS.miss, 3);
  }
  outline(pen, end, 2, colour);
}

/**
 * @param {!Shot} shot
 * @param {number} chosen The match whose stretch is shown.
 */
function drawField(shot, chosen) {
  const pen = blank('field');
  const [width, height] = shot.field;
  const [x, y] = shot.truth;
  // No path leads further than the target can drive while the bullet flies.
  const reach = Math.max(150, 4 * 3 * shot.truth.length);
  const {width: across, height: down} = pen.canvas;
  const scale = zoom.checked ? down / (2 * reach) : 0.97 * Math.min(across / width, down / height);
  const [midX, midY] = zoom.checked ? [x, y] : [width / 2, height / 2];
  pen.setTransform(scale, 0, 0, -scale, across / 2 - scale * midX, down / 2 + scale * midY);
  stroke(pen, [0, 0, width, 0, width, height, 0, height, 0, 0], COLOURS.grid, 3);
  for (const match of shot.matches) {
    pen.globalAlpha = 0.3 + 0.7 * (match.weight / (shot.matches[0].weight || 1));
    stroke(pen, match.replay, COLOURS.replay, 2);
    outline(pen, match.replay.slice(-2), 1.5, COLOURS.replay);
  }
  pen.globalAlpha = 1;
  stroke(pen, shot.recent, COLOURS.recent, 7);
  if (chosen < shot.matches.length) {
    const match = shot.matches[chosen];
    stroke(pen, [...match.stretch, ...match.replay], COLOURS.match, 3);
  }
  stroke(pen, shot.truth, COLOURS.truth, 5);
  outline(pen, shot.shooter, HALF_ROBOT, COLOURS.label);
  outline(pen, [x, y], HALF_ROBOT, COLOURS.recent);
  outline(pen, shot.ours.target, HALF_ROBOT, COLOURS.truth);
  if (shot.recorded) {
    drawBullet(pen, shot, shot.recorded, COLOURS.recorded);
  }
  drawBullet(pen, shot, shot.ours, COLOURS.ours);
}

/** The room for labels around the plot of hit rates, in the canvas's pixels. */
const PLOT = {left: 90, right: 14, top: 20, bottom: 44};

/** @param {number} index */
function drawRates(index) {
  const pen = blank('rates');
  const highest = [...ourRates, ...recordedRates].reduce(
      (most, value, i) => (i % 2 === 1 ? Math.max(most, value) : most), 0.1);
  const top = Math.ceil(highest * 10) / 10;
  const last = Math.max(1, shots.length - 1);
  const across = pen.canvas.width - PLOT.left - PLOT.right;
  const floor = pen.canvas.height - PLOT.bottom;
  const down = floor - PLOT.top;
  pen.font = '26px system-ui, sans-serif';
  pen.fillStyle = COLOURS.label;
  pen.textAlign = 'left';
  pen.fillText('shot 1', PLOT.left, floor + 34);
  pen.textAlign = 'right';
  pen.fillText(String(shots.length), PLOT.left + across, floor + 34);
  for (const part of [0, 0.5, 1]) {
    const y = floor - part * down;
    pen.fillText(`${Math.round(100 * top * part)} %`, PLOT.left - 10, y + 8);
    stroke(pen, [PLOT.left, y, PLOT.left + across, y], COLOURS.grid, 2);
  }
  pen.setTransform(across / last, 0, 0, -down / top, PLOT.left, floor);
  stroke(pen, recordedRates, COLOURS.recorded, 3);
  stroke(pen, ourRates, COLOURS.ours, 3);
  stroke(pen, [index, 0, index, top], COLOURS.recent, 2);
}

/**
 * @param {!Bullet} bullet
 * @return {string}
 */
function outcome(bullet) {
  return bullet.hit ? 'hit' : `missed, ${bullet.closest} units from the target's middle`;
}

/**
 * @param {!Shot} shot
 * @param {number} chosen
 */
function listMatches(shot, chosen) {
  element('matches').textContent = '';
  element('unmatched').toggleAttribute('hidden', shot.matches.length > 0);
  shot.matches.forEach((match, index) => {
    const row = document.createElement('tr');
    for (const text of [match.gun, String(match.age), percent(match.weight)]) {
      row.appendChild(document.createElement('td')).textContent = text;
    }
    row.setAttribute('aria-selected', String(index === chosen));
    row.addEventListener('click', () => show(current(), index));
    element('matches').appendChild(row);
  });
}

/** @return {number} */
function current() {
  return Number(slider.value) - 1;
}

/**
 * @param {number} wanted The index of a shot.
 * @param {number=} chosen The index of one of its matches.
 */
function show(wanted, chosen = 0) {
  const index = Math.max(0, Math.min(shots.length - 1, wanted));
  const shot = shots[index];
  slider.value = String(index + 1);
  element('shot').textContent = `Shot ${index + 1} of ${shots.length}: round ${shot.round}, ` +
      `tick ${shot.tick}, power ${Number(shot.power.toFixed(2))}`;
  element('ours').textContent = `Reprise's bullet ${outcome(shot.ours)}. The ${shot.gun} gun ` +
      `led, with a confidence of ${percent(shot.confidence)}.`;
  element('recorded').textContent =
      shot.recorded ? `The recorded bullet ${outcome(shot.recorded)}.` : '';
  listMatches(shot, chosen);
  drawField(shot, chosen);
  drawRates(index);
}

/**
 * @param {!Array<?Bullet>} bullets
 * @return {string}
 */
function tally(bullets) {
  const known = bullets.filter((bullet) => bullet !== null);
  const hits = known.filter((bullet) => bullet.hit).length;
  return `${hits} of ${known.length} (${percent(hits / known.length)})`;
}

/** Fills in what stays the same, and shows the first shot. */
function start() {
  document.title = `${battle.file}: Reprise`;
  element('title').textContent = `${battle.file}: ${battle.shooter} fires at ${battle.target}`;
  element('summary').textContent =
      `Aimed at the same moments, Reprise hits ${tally(shots.map((shot) => shot.ours))}.` +
      (shots.some((shot) => shot.recorded) ?
           ` Of its bullets that the record shows, the shooter hit ${
               tally(shots.map((shot) => shot.recorded))}.` : '');
  element('window').textContent = `Hit rate over the last ${rateWindow} shots`;
  slider.max = String(shots.length);
  slider.addEventListener('input', () => show(current()));
  zoom.addEventListener('change', () => show(current()));
  element('previous').addEventListener('click', () => show(current() - 1));
  element('next').addEventListener('click', () => show(current() + 1));
  element('miss').addEventListener('click', () => {
    const next = shots.findIndex(
        (shot, index) => index > current() && !(shot.recorded || shot.ours).hit);
    show(next < 0 ? current() : next);
  });
  element('rates').addEventListener('click', (event) => {
    const canvas = /** @type {!HTMLCanvasElement} */ (element('rates'));
    const x = (/** @type {!MouseEvent} */ (event).offsetX * canvas.width) / canvas.clientWidth;
    const along = (x - PLOT.left) / (canvas.width - PLOT.left - PLOT.right);
    show(Math.round(along * (shots.length - 1)));
  });
  show(0);
}

start();
