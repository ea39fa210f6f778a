// Runs in the page of a battle on 800 x 600. It goes through every shot of every side, plain and
// zoomed, and holds what is drawn to what is written. It reads the document and nothing of the
// page's script. It returns {shots, faults}.

const one = (selector) => document.querySelector(selector);
const all = (selector) => Array.from(document.querySelectorAll(selector));
const text = (selector) => one(selector).textContent.replaceAll('−', '-');
const points = (line) => Array.from(line.points, ({x, y}) => [x, y]);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const heading = (a, b) => Math.atan2(b[0] - a[0], b[1] - a[1]);
const middle = (shape) => {
  const {x, y, width, height} = shape.getBBox();
  return [x + width / 2, y + height / 2];
};
const pixelsAUnit = () => one('#field .ground').getBBox().width / 800;
const layout = () => ['#factors', '#rates', '#evidence']
    .map((selector) => one(selector).getBoundingClientRect().top + scrollY).join();

const faults = [];
function expect(holds, what) {
  if (!holds && faults.length < 20) {
    faults.push(`${what}. ${text('#sides [aria-pressed=true]')}, ${text('#words')}`);
  }
}

/** The pixels from a point to a robot's outline, or 0 inside it. */
function outside(point, hull) {
  const half = hull.getBBox().width / 2;
  const [across, up] = middle(hull).map((centre, axis) => Math.abs(point[axis] - centre));
  return hull.tagName === 'circle' ? Math.max(0, Math.hypot(across, up) - half) :
                                     Math.hypot(Math.max(0, across - half), Math.max(0, up - half));
}

/** Holds a bullet that ended on another robot or bullet to its words. */
function checkObstacle(words, part, tip) {
  const victim = words.match(/hit (.+) instead/)?.[1];
  expect(part('verdict').textContent === (victim ? `hit ${victim}` : 'shot down'), 'the label');
  expect(!part('gap'), 'it is drawn as a miss');
  const name = victim ?? words.match(/collided with (.+)'s, and both/)[1];
  const energy = all('#energies button').find((button) => button.firstChild.textContent === name);
  const obstacle = part(victim ? 'victim' : 'met');
  expect(getComputedStyle(obstacle).color === getComputedStyle(energy).color, 'its colour');
  if (victim) {
    const robot = one(`#field .robot.${energy.className} .hull`);
    expect(outside(tip, obstacle) < 0.05 * pixelsAUnit(), 'it ends outside its victim');
    expect(apart(middle(robot), middle(obstacle)) < 0.2 * pixelsAUnit(), 'the victim is elsewhere');
  } else {
    expect(apart(points(obstacle)[1], tip) < 0.1, 'the two bullets end apart');
    expect(apart(middle(part('collision')), tip) < 0.1, 'the collision is elsewhere');
  }
}

/** Holds a bullet that hit or missed the target to its words. */
function checkPass(kind, words, part, tip, covered) {
  const scale = pixelsAUnit();
  const hull = part('outline');
  const drawnGap = outside(tip, hull) / scale;
  const stated = words.match(/(?:by|within) ([\d.]+) units/);
  expect(Math.abs(hull.getBBox().width / scale - 36) < 0.01, `${kind}: the outline's size`);
  expect(points(one('#field .truth')).some((point) => apart(point, middle(hull)) < 0.2 * scale),
         `${kind}: the outline is off the true path`);
  if (stated) {
    const slack = stated[1].includes('.') ? 0.13 : 0.56;
    const [start, end] = points(part('gap'));
    expect(Math.abs(drawnGap - stated[1]) < slack, `${kind}: the tip is ${drawnGap} away`);
    expect(Math.abs(apart(start, end) / scale - stated[1]) < slack, `${kind}: the red line`);
    expect(apart(start, tip) < 0.1 && outside(end, hull) < 0.1, `${kind}: the red line's ends`);
    expect(part('verdict').textContent === `${stated[1]} off`, `${kind}: the label`);
  } else {
    const verdict = /bullet hit |would have hit/.test(words) ? 'hit' : 'no damage';
    expect(drawnGap < 0.05 && !part('gap'), `${kind}: a hit ends ${drawnGap} away`);
    expect(part('verdict').textContent === verdict, `${kind}: the label`);
    expect(covered, `${kind}: uncovered`);
  }
}

function checkBullet(kind) {
  const words = text(`#${kind}`);
  const part = (name) => one(`#field .pass.${kind} .${name}`);
  expect(!part('ray') === /^(The record does not say|No offline)/.test(words), `${kind}: presence`);
  if (!part('ray')) {
    return;
  }
  const scale = pixelsAUnit();
  const [from, tip] = points(part('ray'));
  const factor = Number(words.match(/Guess factor (-?\d+\.\d+)/)[1]);
  const facts = text('#facts').match(/power ([\d.]+) from (\d+) units.(?:.* (\S+) to (\S+)\.)?$/);
  expect(apart(middle(part('tip')), tip) < 0.1, `${kind}: the tip is off its ray`);
  if (/ instead|collided/.test(words)) {
    checkObstacle(words, part, tip);
  } else {
    checkPass(kind, words, part, tip, facts[3] - 0.011 <= factor && factor <= +facts[4] + 0.011);
  }
  const end = part('onward') ? points(part('onward'))[1] : tip;
  expect(kind === 'offline' || apart(from, end) > 5 * scale, 'no bullet is drawn');
  const start = middle(one('#field .start'));
  expect(Math.abs(apart(from, start) / scale - facts[2]) < 0.7, `${kind}: the distance`);
  if (apart(from, tip) > 40 * scale) {
    const offset = Math.acos(Math.cos(heading(from, tip) - heading(from, start)));
    const drawnFactor = offset / Math.asin(8 / (20 - 3 * Math.max(0.1, facts[1])));
    expect(Math.abs(drawnFactor - Math.abs(factor)) < 0.02, `${kind}: it flies at ${drawnFactor}`);
  }
  const [left, , zero] = all('#factors .grid').map(middle);
  const plotted = (middle(one(`#factors polyline.${kind}`))[0] - zero[0]) / (zero[0] - left[0]);
  expect(Math.abs(plotted - Math.max(-1.2, Math.min(1.2, factor))) < 0.01, `${kind}: the plot`);
}

function checkShot() {
  checkBullet('recorded');
  checkBullet('offline');
  const {width, height} = one('#field').getBoundingClientRect();
  const inView = ([x, y]) => x >= 0 && x <= width && y >= 0 && y <= height;
  for (const label of all('#field text')) {
    const {x, y, width, height} = label.getBBox();
    expect(inView([x, y]) && inView([x + width, y + height]), `${label.textContent} is cut off`);
  }
  if (one('#field .victim, #field .collision')) {
    expect(inView(middle(one('#field .tip'))), 'its end is out of view');
    return;
  }
  const target = one('#sides [aria-pressed=true]').matches('.first') ? 'second' : 'first';
  expect(apart(middle(one(`#field .robot.${target} .hull`)), middle(one('#field .outline'))) <
             0.2 * pixelsAUnit(), 'the target is not where the bullet meets it');
  const [tip, hull] = [one('#field .tip'), one('#field .outline')].map(middle);
  const wideOfAZoom = one('#zoom').checked && apart(tip, hull) > 250 * pixelsAUnit();
  expect(inView(hull) && (inView(tip) || wideOfAZoom), 'out of view');
}

/** In the order of the page's totals. */
const OUTCOMES = [
  ['hit', /bullet hit .* damage/], ['missed', /bullet (missed|came within)/],
  ['shot down', /collided/], ['hit others', / instead/], ['did no damage', /did no damage/],
  ['not recorded', /does not say/],
];

let shots = 0;
for (const side of document.querySelectorAll('#sides button:enabled')) {
  side.click();
  one('#rates').dispatchEvent(new KeyboardEvent('keydown', {key: 'Home'}));
  const count = Number(text('#shot').match(/of (\d+)/)[1]);
  const plots = layout();
  const told = Object.fromEntries(OUTCOMES.map(([outcome]) => [outcome, 0]));
  for (let shot = 1; shot <= count; shot++, shots++) {
    expect(text('#shot').startsWith(`Shot ${shot} of`), `not shot ${shot}`);
    told[OUTCOMES.find(([, words]) => words.test(text('#recorded')))[0]]++;
    checkShot();
    const whole = pixelsAUnit();
    one('#zoom').click();
    expect(pixelsAUnit() > 1.1 * whole, 'zooming in is no larger');
    checkShot();
    one('#zoom').click();
    expect(layout() === plots, 'the plots have moved');
    expect(document.documentElement.scrollWidth <= innerWidth, 'the page is too wide');
    one('#next').click();
  }
  const totals = Object.entries(told).map(([outcome, shots]) => `${shots} ${outcome}`);
  expect(all('#totals button').map((total) => total.textContent).join() === totals.join(),
         `the words tell of ${totals}`);
  expect(side.textContent.includes(`hit ${told.hit} of ${count} `), 'the side\'s total');
  expect(text('#summary').includes(` of ${count} (`), 'the offline total');
}
return {shots, faults};
