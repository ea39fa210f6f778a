/** @fileoverview Draws the field at the present tick: its robots and its bullets. */

/** For how many frames a hit shows, and a robot's trail in play. */
const FLASH_FRAMES = 10;
const TRAIL_FRAMES = 24;

/** The classes other-0 and up in the style sheet. In a larger melee they repeat. */
const OTHER_COLOURS = 8;

/**
 * @param {!Place} place
 * @param {!Point} size In pixels.
 */
function drawBattlefield(place, size) {
  const svg = element('field');
  const round = place.round();
  const camera = new Camera(place, size);
  svg.textContent = '';
  addBox(svg, 'ground', camera.pixel([0, 0]), camera.pixel([round.width, round.height]));
  const showsShot = place.showsShot();
  // Beside a shot's paths, the other bullets only distract.
  const traffic = addShape(svg, 'g', showsShot && !place.playing ? 'faint' : '');
  round.bullets.forEach((bullet) => drawBullet(traffic, camera, place, bullet));
  drawOfflineBullets(traffic, camera, place);
  round.robots.forEach((path, robot) => {
    if (path.x.length > 0) {
      drawRobot(addShape(svg, 'g', `robot ${colourOf(place.battle, robot)}`), camera, place, robot);
    }
  });
  if (showsShot) {
    drawShot(svg, camera, place);
  }
  drawDeathNews(svg, camera, place);
}

/**
 * @param {!Battle} battle
 * @param {number} robot Or -1 for none.
 * @return {string} The class of its colour, which stays when the sides change.
 */
function colourOf(battle, robot) {
  const {shooter, target} = battle.sides[0];
  if (robot < 0 || robot === shooter || robot === target) {
    return robot < 0 ? 'dim' : robot === shooter ? 'first' : 'second';
  }
  return `other-${(robot - Number(robot > shooter) - Number(robot > target)) % OTHER_COLOURS}`;
}

/**
 * @param {!Element} group
 * @param {!Camera} camera
 * @param {!Place} place
 * @param {number} robot
 */
function drawRobot(group, camera, place, robot) {
  const path = place.round().robots[robot];
  const middle = positionAt(path, place.frame);
  if (isDead(path, place.frame)) {
    camera.hull(group, 'hull faint', middle);
    for (const eighth of [1, 3]) {
      camera.line(group, '', [-16, 16].map((reach) => along(middle, eighth * Math.PI / 4, reach)));
    }
  } else {
    if (!place.showsShot()) {
      const from = Math.max(0, Math.ceil(place.frame) - TRAIL_FRAMES);
      camera.line(group, 'faint', [...stretchOf(path, from, Math.floor(place.frame)), middle]);
    }
    camera.hull(group, 'hull tinted', middle);
    if (path.heading.length > 0) {
      const heading = valueAt(path.heading, place.frame);
      const arrow = [0, 2.4, -2.4].map((turn) => along(middle, heading + turn, 13));
      camera.line(group, 'solid faint', arrow);
    }
    if (path.gun.length > 0) {
      camera.line(group, 'bold', [middle, along(middle, valueAt(path.gun, place.frame), 24)]);
    }
  }
  camera.caption(group, '', middle, shortName(place.battle, robot));
}

/**
 * @param {!Element} parent
 * @param {!Camera} camera
 * @param {!Place} place
 * @param {!Bullet} bullet
 */
function drawBullet(parent, camera, place, bullet) {
  const ended = place.frame - bullet.lastFrame;
  if (place.frame <= bullet.frame || ended >= FLASH_FRAMES) {
    return;
  }
  const robots = place.round().robots;
  const group = addShape(parent, 'g', colourOf(place.battle, bullet.owner));
  const from = positionAt(robots[bullet.owner], bullet.frame);
  const flown = ended < 0 ? Math.min((place.frame - bullet.frame) * bullet.speed, bullet.reach) :
                            bullet.reach;
  const at = along(from, bullet.headingRadians, flown);
  if (ended < 0) {
    if (bullet.owner === place.side().shooter) {
      addCircle(group, 'wave', camera.pixel(from), flown * camera.scale);
    }
    camera.line(group, 'faint', [along(at, bullet.headingRadians, -Math.min(flown, 30)), at]);
    addCircle(group, 'bullet solid', camera.pixel(at), 2 + bullet.power * 0.8);
  } else if (bullet.ending === 'ROBOT' || bullet.ending === 'BULLET') {
    const radius = (4 + bullet.power * 2 + ended * 2) * camera.scale;
    addCircle(group, 'bold', camera.pixel(at), radius);
    group.setAttribute('opacity', 1 - ended / FLASH_FRAMES);
  }
}

/**
 * @param {!Element} parent
 * @param {!Camera} camera
 * @param {!Place} place
 */
function drawOfflineBullets(parent, camera, place) {
  for (const shot of place.side().shots) {
    const pass = shot.offline;
    if (pass && shot.round === place.roundIndex && shot.frame < place.frame &&
        place.frame <= pass.frame) {
      addCircle(parent, 'offline', camera.pixel(flownTo(place, shot, pass)), 4 + shot.power * 0.8);
    }
  }
}
