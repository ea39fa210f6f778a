/** @fileoverview Each robot's energy, above the field. A click on one zooms in on that robot. */

/** The energy of a full bar, which robots start with. */
const FULL_ENERGY = 100;

/**
 * @param {!Battle} battle
 * @return {!Array<number>} The two chosen robots, and then the others.
 */
function rosterOf(battle) {
  const {shooter, target} = battle.sides[0];
  return [...new Set([shooter, target, ...battle.names.keys()])];
}

/**
 * @param {!Place} place
 * @param {function(function())} act
 */
function buildEnergies(place, act) {
  const battle = place.battle;
  element('energies').classList.toggle('melee', battle.names.length > 2);
  for (const robot of rosterOf(battle)) {
    const button = addHtml(element('energies'), 'button', colourOf(battle, robot));
    button.title = `Zoom in on ${battle.names[robot]}`;
    addHtml(button, 'b', '', shortName(battle, robot));
    addHtml(button, 'span');
    addHtml(button, 'i');
    button.addEventListener('click', () => act(() => place.toggleFollowing(robot)));
  }
}

/** @param {!Place} place */
function showEnergies(place) {
  rosterOf(place.battle).forEach((robot, index) => {
    const path = place.round().robots[robot];
    const energy = valueAt(path.energy, place.frame);
    const button = /** @type {!HTMLElement} */ (element('energies').children[index]);
    const text = isDead(path, place.frame) ? 'dead' :
        energy === undefined ? 'not recorded' : energy === 0 ? 'disabled' : energy.toFixed(1);
    setText(button.children[1], text);
    button.setAttribute('aria-pressed', robot === place.followed);
    button.style.setProperty('--left', `${100 * (energy || 0) / FULL_ENERGY}%`);
  });
}
