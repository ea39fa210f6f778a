/** @fileoverview Says in words what the field shows of the chosen shot. */

const LONGEST_NAME = 18;

/** A bullet that passes the target by more than this was hardly meant for it. */
const NEAR_MISS_UNITS = 100;

/**
 * @param {string} name
 * @return {string} Without its package and version.
 */
function shorten(name) {
  const bare = name.replace(/^[^ ]*\.(?=[^ ])/, '').replace(/( \d[^ ]*)?( \(\d+\))?$/, '');
  const letters = Array.from(bare || name || 'Robot');
  return letters.slice(0, LONGEST_NAME).join('') + (letters.length > LONGEST_NAME ? '…' : '');
}

/**
 * @param {!Battle} battle
 * @param {number} robot
 * @return {string} Its short name, with its number if two share that.
 */
function shortName(battle, robot) {
  const name = shorten(battle.names[robot]);
  const shared = battle.names.some((other, i) => i !== robot && shorten(other) === name);
  return shared ? `${name} (${robot + 1})` : name;
}

/**
 * @param {number} share
 * @param {number=} decimals
 * @return {string}
 */
function percent(share, decimals = 0) {
  return `${(100 * share).toFixed(decimals)}\u00a0%`;
}

/**
 * @param {number} factor
 * @return {string}
 */
function factorText(factor) {
  return (Math.round(factor * 100) / 100).toFixed(2).replace('-', '−');
}

/**
 * @param {!Pass} pass
 * @return {string} A graze never reads as a miss by 0.
 */
function gapText(pass) {
  return Math.max(0.1, pass.gap).toFixed(pass.gap < 10 ? 1 : 0);
}

/**
 * @param {!Battle} battle
 * @param {!Pass} pass
 * @return {string} For the field.
 */
function verdictOf(battle, pass) {
  switch (pass.outcome) {
    case 'HIT':
      return 'hit';
    case 'SHOT_DOWN':
      return 'shot down';
    case 'HIT_OTHER':
      return `hit ${shortName(battle, pass.obstacle.robot)}`;
    case 'NO_DAMAGE':
      return 'no damage';
    default:
      return `${gapText(pass)} off`;
  }
}

/**
 * @param {!Place} place
 * @param {!Pass} pass
 * @return {string} What became of a real bullet.
 */
function recordedOutcome(place, pass) {
  const target = shortName(place.battle, place.side().target);
  const gap = `${gapText(pass)} units`;
  const kill = pass.killed ? ', and killed it' : '';
  if (pass.outcome === 'HIT') {
    return `hit ${target} for ${place.shot().damage} damage${kill}`;
  }
  if (pass.obstacle) {
    const {robot, passedTarget} = pass.obstacle;
    const other = robot < 0 ? 'another robot' : shortName(place.battle, robot);
    const nearMiss = passedTarget && pass.gap < NEAR_MISS_UNITS;
    const before = nearMiss ? `passed ${gap} from ${target}, then ` : '';
    if (pass.outcome === 'HIT_OTHER') {
      return `${before}hit ${other} instead${kill}`;
    }
    const [low, high] = place.shot().covered;
    const onCourse = !passedTarget && low <= pass.guessFactor && pass.guessFactor <= high;
    return `${before}collided with ${other}'s, and both were shot down` +
        (onCourse ? `. It was on course for ${target}` : '');
  }
  if (pass.outcome === 'NO_DAMAGE') {
    return `did no damage that the record shows, though its line meets ${target}`;
  }
  if (!pass.stoppedShort) {
    return `missed ${target} by ${gap}`;
  }
  const died = isDead(place.battle.rounds[place.shot().round].robots[place.side().target],
                      pass.frame + 1);
  const ending = died ? `was still flying as ${target} died` :
      pass.ending === 'WALL' ? 'ran into the wall' : 'was still flying as the record broke off';
  return `came within ${gap} of ${target}, and ${ending}`;
}

/**
 * @param {!Place} place
 * @return {string}
 */
function recordedWords(place) {
  const pass = place.shot().recorded;
  if (!pass) {
    return 'The record does not say where this bullet went.';
  }
  const source = place.battle.whole ? '' :
      pass.outcome === 'HIT' ? ' The CSV\'s energy bears out its flight.' :
                               ' Flown offline from its heading.';
  return `${shortName(place.battle, place.side().shooter)}'s bullet ` +
      `${recordedOutcome(place, pass)}. Guess factor ${factorText(pass.guessFactor)}.${source}`;
}

/**
 * @param {!Place} place
 * @return {string}
 */
function offlineWords(place) {
  const {offline, reasons} = place.shot();
  if (!offline) {
    return 'No offline bullet: a robot died in the tick of this shot.';
  }
  const until = offline.ending === 'WALL' ? 'before the wall' : 'by the end';
  const outcome = offline.outcome === 'HIT' ? 'would have hit' :
      offline.stoppedShort ? `would have come within ${gapText(offline)} units ${until}` :
                             `would have missed by ${gapText(offline)} units`;
  const why = reasons ?
      ` The ${reasons.gun} gun led, with a confidence of ${percent(reasons.confidence)}.` :
      '';
  return `Offline, ${gunName(place.battle)} ${outcome}. ` +
      `Guess factor ${factorText(offline.guessFactor)}.${why}`;
}

/**
 * @param {!Battle} battle
 * @return {string}
 */
function gunName(battle) {
  const name = battle.gun.includes('.') ? battle.gun : `the ${battle.gun} gun`;
  return battle.gun === 'default' ? 'Reprise\'s gun' : name;
}

/** @param {!Place} place */
function tellShot(place) {
  const shot = place.shot();
  const round = place.battle.rounds[shot.round];
  const ahead = place.ahead(shot) > 0 ? 'Next, shot' : 'Last, shot';
  element('words').setAttribute('aria-live', place.playing ? 'off' : 'polite');
  setText(
      element('shot'),
      `${place.inFlight() ? 'Shot' : ahead} ${place.shotIndex + 1} of ` +
          `${place.side().shots.length}: round ${round.number}, tick ${round.ticks[shot.frame]}`);
  const covered = shot.covered.length === 0 ?
      '' :
      ` ${shortName(place.battle, place.side().target)} covered the guess factors ` +
          `${shot.covered.map(factorText).join(' to ')}.`;
  setText(
      element('facts'),
      `Fired with power ${shot.power} from ${shot.distance} units.${covered}`);
  setText(element('recorded'), recordedWords(place));
  setText(element('offline'), offlineWords(place));
  setText(element('notice'), place.notice);
}
