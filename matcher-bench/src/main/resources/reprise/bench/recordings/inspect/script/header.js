/** @fileoverview What stands above the field: the names, and the two sides. */

/**
 * @param {!Side} side
 * @return {!Array<string>} Its hits and its collisions, with the commoner of them first.
 */
function scoreLines(side) {
  const all = side.shots.length;
  if (!side.recorded) {
    return [all === 0 ? 'no shot' : `${all} shots`];
  }
  const [hits, collisions] = ['HIT', 'SHOT_DOWN'].map((outcome) => countOf(side, outcome));
  const lines = [`hit ${hits} of ${all} (${percent(hits / all, 1)})`];
  if (collisions > 0) {
    lines.push(`${collisions} shot down (${percent(collisions / all, 1)})`);
  }
  return collisions > hits ? lines.reverse() : lines;
}

/**
 * @param {!Battle} battle
 * @param {!Side} side
 * @return {string}
 */
function offlineScore(battle, side) {
  const all = side.shots.length;
  const aimed = side.shots.filter((shot) => shot.offline);
  const hits = aimed.filter((shot) => shot.offline.outcome === 'HIT').length;
  const unaimed = aimed.length < all ? ` It had no aim for ${all - aimed.length} of them.` : '';
  const score = `${hits} of ${all} (${percent(hits / all, 1)})`;
  return `Offline, ${gunName(battle)} hits ${score}.${unaimed}`;
}

/**
 * @param {!Place} place
 * @param {function(function())} act
 */
function buildHeader(place, act) {
  const battle = place.battle;
  const pair = [battle.sides[0].shooter, battle.sides[0].target];
  document.title = `${battle.file}: Reprise`;
  const melee = battle.names.length > 2 ? `, in a melee of ${battle.names.length}` : '';
  const title = pair.map((robot) => battle.names[robot]).join(' against ') + melee;
  setText(element('title'), battle.whole ? title : battle.file);
  battle.sides.forEach((side, index) => {
    const button = addHtml(element('sides'), 'button', colourOf(battle, side.shooter));
    addHtml(button, 'b', 'clipped', `${shortName(battle, side.shooter)} fires`);
    scoreLines(side).forEach((line) => addHtml(button, 'small', 'clipped', line));
    button.toggleAttribute('disabled', side.shots.length === 0);
    button.addEventListener('click', () => act(() => place.takeSide(index)));
  });
  if (!battle.whole) {
    const note = 'A CSV has one side. A .br has both: see battle --record.';
    addHtml(element('sides'), 'p', 'readout dim', note).style.flex = '1';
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
  const lived = battle.rounds.filter((round) => !round.robots[side.shooter].dead).length;
  const rounds = `${battle.file}: ${shortName(battle, side.shooter)} survived ${lived} of ` +
      `${battle.rounds.length} round${battle.rounds.length === 1 ? '' : 's'}. `;
  setText(element('summary'), (battle.whole ? rounds : '') + offlineScore(battle, side));
}
