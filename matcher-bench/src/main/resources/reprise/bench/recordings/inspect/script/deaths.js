/** @fileoverview Tells who died in a round, when, and by whose bullet. */

/** For how many frames the field tells of a death. */
const DEATH_NEWS_FRAMES = 60;

/** @typedef {{robot: number, frame: number, killers: !Array<number>}} */
let Death;

/**
 * @param {!Round} round
 * @return {!Array<!Death>} In the order of time.
 */
function deathsOf(round) {
  const deaths = round.robots.flatMap((path, robot) => {
    if (!path.dead || path.x.length === 0) {
      return [];
    }
    const fatal = round.bullets.filter((bullet) => bullet.killed && bullet.victim === robot);
    const killers = [...new Set(fatal.map((bullet) => bullet.owner))];
    return [{robot, frame: path.x.length - 1, killers}];
  });
  return deaths.sort((one, other) => one.frame - other.frame);
}

/**
 * @param {!Battle} battle
 * @param {!Death} death
 * @return {string}
 */
function deathWords(battle, death) {
  const victim = shortName(battle, death.robot);
  const killers = death.killers.map((robot) => shortName(battle, robot)).join(' and ');
  return killers ? `${killers} killed ${victim}` : `${victim} died, not of a bullet`;
}

/**
 * @param {!Place} place
 * @param {function(function())} act
 */
function listDeaths(place, act) {
  const round = place.round();
  const deaths = deathsOf(round);
  const title = deaths.length > 0 ? 'Deaths' : 'No death';
  element('death-list').hidden = !place.battle.whole;
  setText(element('deaths-title'), `${title} in round ${round.number}`);
  element('deaths').textContent = '';
  for (const death of deaths) {
    const words = `Tick ${round.ticks[death.frame]}: ${deathWords(place.battle, death)}`;
    addHtml(element('deaths'), 'button', `clipped ${colourOf(place.battle, death.robot)}`, words)
        .addEventListener('click', () => act(() => place.showFrame(death.frame)));
  }
}

/**
 * Writes the deaths of the last moments across the top of the field.
 * @param {!Element} svg
 * @param {!Camera} camera
 * @param {!Place} place
 */
function drawDeathNews(svg, camera, place) {
  for (const death of deathsOf(place.round())) {
    if (death.frame <= place.frame && place.frame < death.frame + DEATH_NEWS_FRAMES) {
      const classes = `news ${colourOf(place.battle, death.robot)}`;
      camera.label(svg, classes, [camera.size[0] / 2, 0], deathWords(place.battle, death));
    }
  }
}
