/** @fileoverview What stands above the field: the names, the two sides, and the energies. */

/** The energy of a full bar, which robots start with. */
const FULL_ENERGY = 100;

/**
 * @param {!Array<?Pass>} passes
 * @return {string}
 */
function tally(passes) {
  const known = passes.filter((pass) => pass);
  const hits = known.filter((pass) => pass.hit).length;
  return `${hits} of ${known.length} (${percent(hits / known.length, 1)})`;
}

/**
 * @param {!Place} place
 * @param {function(function())} act
 */
function buildHeader(place, act) {
  const battle = place.battle;
  const pair = [battle.sides[0].shooter, battle.sides[0].target];
  document.title = `${battle.file}: Reprise`;
  setText(
      element('title'),
      battle.whole ? pair.map((robot) => battle.names[robot]).join(' against ') : battle.file);
  battle.sides.forEach((side, index) => {
    const button = addHtml(element('sides'), 'button', colourOf(battle, side.shooter));
    const recorded = side.shots.map((shot) => shot.recorded);
    const score = side.shots.length === 0 ? 'no shot' :
        recorded.some((pass) => pass) ? `hit ${tally(recorded)}` : `${side.shots.length} shots`;
    addHtml(button, 'b', 'clipped', `${shortName(battle, side.shooter)} fires`);
    addHtml(button, 'small', 'clipped', score);
    button.toggleAttribute('disabled', side.shots.length === 0);
    button.addEventListener('click', () => act(() => place.takeSide(index)));
  });
  if (!battle.whole) {
    const note = 'A CSV has one side. A .br has both: see battle --record.';
    addHtml(element('sides'), 'p', 'readout dim', note).style.flex = '1';
  }
  for (const robot of pair) {
    const box = addHtml(element('energies'), 'div', colourOf(battle, robot));
    addHtml(box, 'b', '', shortName(battle, robot));
    addHtml(box, 'span');
    addHtml(box, 'i');
  }
}

/** @param {!Place} place Whose side has changed. */
function showSide(place) {
  const battle = place.battle;
  const side = place.side();
  element('sides').querySelectorAll('button').forEach(
      (button, index) => button.setAttribute('aria-pressed', index === place.sideIndex));
  for (const [role, robot] of new Map([['shooter', side.shooter], ['target', side.target]])) {
    document.body.style.setProperty(`--${role}`, `var(--${colourOf(battle, robot)})`);
    document.querySelectorAll(`.${role}-name`).forEach(
        (node) => setText(node, shortName(battle, robot)));
  }
  const won = battle.rounds.filter((round) => round.winner === side.shooter).length;
  const rounds = `${battle.file}: ${shortName(battle, side.shooter)} survived ${won} of ` +
      `${battle.rounds.length} rounds. `;
  const offline = side.shots.map((shot) => shot.offline);
  setText(
      element('summary'),
      (battle.whole ? rounds : '') +
          (offline.some((pass) => pass) ? `Offline, ${gunName(battle)} hits ${tally(offline)}.` :
                                          ''));
}

/** @param {!Place} place */
function showEnergies(place) {
  const {shooter, target} = place.battle.sides[0];
  [shooter, target].forEach((robot, index) => {
    const path = place.round().robots[robot];
    const energy = valueAt(path.energy, place.frame);
    const dead = path.dead && place.frame >= path.x.length - 1;
    const box = /** @type {!HTMLElement} */ (element('energies').children[index]);
    const text = dead ? 'dead' : energy === undefined ? 'not recorded' : energy.toFixed(1);
    setText(box.children[1], text);
    box.style.setProperty('--left', `${100 * (energy || 0) / FULL_ENERGY}%`);
  });
}
