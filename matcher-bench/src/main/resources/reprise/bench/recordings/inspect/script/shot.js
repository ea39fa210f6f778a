/** @fileoverview Draws the chosen shot over the field: the paths, and how each bullet passed. */

/**
 * @param {!Element} svg
 * @param {!Camera} camera
 * @param {!Place} place
 */
function drawShot(svg, camera, place) {
  const shot = place.shot();
  const target = place.round().robots[place.side().target];
  if (shot.reasons) {
    drawReasons(svg, camera, shot.reasons, place.matchIndex);
  }
  camera.line(svg, 'truth bold', stretchOf(target, shot.frame, lastFrameOf(shot)));
  addCircle(svg, 'start recent solid', camera.pixel(positionAt(target, shot.frame)), 4);
  const shooter = place.round().robots[place.side().shooter];
  camera.hull(svg, 'recorded faint', originOf(place, shot));
  camera.line(svg, 'recorded faint', stretchOf(shooter, shot.frame, Math.floor(place.frame)));
  // The offline bullet is thin, dashed and on top, so that both show where they coincide.
  passesOf(shot).forEach((pass) => drawPass(svg, camera, place, pass));
}

/**
 * @param {!Element} svg
 * @param {!Camera} camera
 * @param {!Reasons} reasons
 * @param {number} matchIndex
 */
function drawReasons(svg, camera, reasons, matchIndex) {
  for (const match of reasons.matches) {
    const opacity = 0.3 + 0.6 * match.weight / (reasons.matches[0].weight || 1);
    const group = addShape(svg, 'g', 'replay', {opacity});
    const points = pointsOf(match.replay);
    camera.line(group, '', points);
    points.slice(-1).forEach((end) => addCircle(group, 'solid', camera.pixel(end), 2.5));
  }
  camera.line(svg, 'recent bold', pointsOf(reasons.recent));
  const chosen = reasons.matches[matchIndex];
  if (chosen) {
    camera.line(svg, 'chosen', [...pointsOf(chosen.stretch), ...pointsOf(chosen.replay)]);
  }
}

/**
 * @param {!Element} svg
 * @param {!Camera} camera
 * @param {!Place} place
 * @param {!Pass} pass
 */
function drawPass(svg, camera, place, pass) {
  const shot = place.shot();
  const recorded = pass === shot.recorded;
  const group = addShape(svg, 'g', recorded ? 'pass recorded' : 'pass offline');
  const from = originOf(place, shot);
  if (pass.obstacle) {
    drawObstacle(group, camera, place, pass);
  } else {
    camera.hull(group, 'outline', pass.target);
  }
  camera.line(group, 'ray', [from, pass.tip]);
  if (pass.outcome === 'MISS') {
    camera.line(group, 'gap', [pass.tip, pass.edge]);
    if (recorded) {
      camera.line(group, 'onward faint', [pass.tip, pass.end]);
    }
  }
  addCircle(group, recorded ? 'tip solid' : 'tip', camera.pixel(pass.tip), recorded ? 4 : 7);
  if (place.frame < pass.frame && place.ahead(shot) !== 0) {
    addCircle(group, 'tinted', camera.pixel(flownTo(place, shot, pass)), recorded ? 6 : 9);
  }
  const verdict = verdictOf(place.battle, pass);
  camera.label(group, 'verdict', labelPixel(camera, shot, pass, verdict), verdict);
}

/**
 * A label stands under another robot that was hit. Otherwise it stands short of the bullet's tip,
 * on the side of its ray that is away from the shot's other bullet.
 * @param {!Camera} camera
 * @param {!Shot} shot
 * @param {!Pass} pass
 * @param {string} verdict
 * @return {!Point}
 */
function labelPixel(camera, shot, pass, verdict) {
  if (pass.outcome === 'HIT_OTHER') {
    return camera.pixel(along(pass.obstacle.at, Math.PI, HALF_ROBOT + 16 / camera.scale));
  }
  const recorded = pass === shot.recorded;
  const heading = pass.headingRadians;
  const other = recorded ? shot.offline : shot.recorded;
  const apart = other ? Math.sin(heading - other.headingRadians) : 0;
  const side = Math.sign(apart) || (recorded ? 1 : -1);
  const clear = pass.outcome === 'SHOT_DOWN' ? 0 : 2 * HALF_ROBOT;
  const short = along(pass.tip, heading, -clear - 14 / camera.scale);
  const halfWidth = verdict.length * LABEL_PIXELS.letter / 2;
  const aside = (20 + halfWidth * Math.abs(Math.cos(heading))) / camera.scale;
  const [x, y] = camera.pixel(along(short, heading + side * Math.PI / 2, aside));
  return [x, y + 4];
}

/**
 * Draws the other robot that a bullet hit, or the bullet that it met and their collision.
 * @param {!Element} group
 * @param {!Camera} camera
 * @param {!Place} place
 * @param {!Pass} pass
 */
function drawObstacle(group, camera, place, pass) {
  const {robot, at} = pass.obstacle;
  const colour = colourOf(place.battle, robot);
  if (pass.outcome === 'HIT_OTHER') {
    camera.hull(group, `victim bold ${colour}`, at);
    return;
  }
  camera.line(group, `met bold ${colour}`, [at, pass.tip]);
  const star = Array.from({length: 17}, (_, corner) => {
    return along(camera.pixel(pass.tip), corner * Math.PI / 8, corner % 2 ? 6 : 14);
  });
  addLine(group, 'collision tinted', star);
}

/**
 * @param {!Place} place
 * @param {!Shot} shot One of the present round.
 * @return {!Point}
 */
function originOf(place, shot) {
  return positionAt(place.round().robots[place.side().shooter], shot.frame);
}

/**
 * @param {!Place} place
 * @param {!Shot} shot
 * @param {!Pass} pass
 * @return {!Point} Where the bullet is now.
 */
function flownTo(place, shot, pass) {
  const from = originOf(place, shot);
  return along(from, pass.headingRadians, (place.frame - shot.frame) * shot.speed);
}
