/** @fileoverview Draws the chosen shot over the field: the paths, and how each bullet passed. */

/**
 * @param {!Element} svg
 * @param {!Camera} camera
 * @param {!Place} place
 */
function drawShot(svg, camera, place) {
  const shot = place.shot();
  const robots = place.round().robots;
  const target = robots[place.side().target];
  if (shot.reasons) {
    drawReasons(svg, camera, shot.reasons, place.matchIndex);
  }
  camera.line(svg, 'truth bold', stretchOf(target, shot.frame, lastFrameOf(shot)));
  addCircle(svg, 'recent solid', camera.pixel(positionAt(target, shot.frame)), 4);
  const from = positionAt(robots[place.side().shooter], shot.frame);
  // The offline bullet is thin, dashed and on top, so that both show where they coincide.
  if (shot.recorded) {
    drawPass(addShape(svg, 'g', 'pass recorded'), camera, from, shot.recorded, true);
  }
  if (shot.offline) {
    drawPass(addShape(svg, 'g', 'pass offline'), camera, from, shot.offline, false);
  }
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
 * @param {!Element} group
 * @param {!Camera} camera
 * @param {!Point} from
 * @param {!Pass} pass
 * @param {boolean} recorded
 */
function drawPass(group, camera, from, pass, recorded) {
  camera.hull(group, 'outline', pass.target);
  camera.line(group, 'ray', [from, pass.tip]);
  const tip = camera.pixel(pass.tip);
  if (!pass.hit && pass.ending !== 'HARMLESS') {
    camera.line(group, 'gap', [pass.tip, pass.edge]);
  }
  addCircle(group, recorded ? 'tip solid' : 'tip', tip, recorded ? 4 : 7);
  // Each label stands beside its own ray, clear of the target and of the other's.
  const start = camera.pixel(from);
  const heading = Math.atan2(tip[0] - start[0], tip[1] - start[1]);
  const back = along(tip, heading, -(recorded ? 26 : 52) - 1.5 * HALF_ROBOT * camera.scale);
  camera.label(group, 'verdict', [back[0], back[1] + 4], verdictOf(pass));
}
