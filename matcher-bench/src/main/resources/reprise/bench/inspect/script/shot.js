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
  camera.hull(group, 'outline', pass.target);
  camera.line(group, 'ray', [from, pass.tip]);
  if (!pass.hit && pass.ending !== 'HARMLESS') {
    camera.line(group, 'gap', [pass.tip, pass.edge]);
  }
  addCircle(group, recorded ? 'tip solid' : 'tip', camera.pixel(pass.tip), recorded ? 4 : 7);
  if (place.frame < pass.frame && place.ahead(shot) !== 0) {
    addCircle(group, 'tinted', camera.pixel(flownTo(place, shot, pass)), recorded ? 6 : 9);
  }
  // The label stands short of the target, on the side of its ray that is away from the other.
  const heading = headingTo(from, pass.tip);
  const other = recorded ? shot.offline : shot.recorded;
  const apart = other ? Math.sin(heading - headingTo(from, other.tip)) : 0;
  const side = Math.sign(apart) || (recorded ? 1 : -1);
  const short = along(pass.tip, heading, -2 * HALF_ROBOT - 14 / camera.scale);
  const aside = (12 + 18 * Math.abs(Math.cos(heading))) / camera.scale;
  const [x, y] = camera.pixel(along(short, heading + side * Math.PI / 2, aside));
  camera.label(group, 'verdict', [x, y + 4], verdictOf(pass));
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
  return along(from, headingTo(from, pass.tip), (place.frame - shot.frame) * (20 - 3 * shot.power));
}
