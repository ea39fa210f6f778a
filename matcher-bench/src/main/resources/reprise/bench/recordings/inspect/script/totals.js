/** @fileoverview Counts a side's shots by what became of them. Each count finds its next shot. */

/**
 * Every shot has one of these outcomes. The first two are listed even where no shot has them.
 * @const {!Map<string, {counted: string, sought: string}>}
 */
const OUTCOMES = new Map([
  ['HIT', {counted: 'hit', sought: 'hit'}],
  ['MISS', {counted: 'missed', sought: 'miss'}],
  ['SHOT_DOWN', {counted: 'shot down', sought: 'collision'}],
  ['HIT_OTHER', {counted: 'hit others', sought: 'hit on another robot'}],
  ['NO_DAMAGE', {counted: 'did no damage', sought: 'bullet that did no damage'}],
  ['UNKNOWN', {counted: 'not recorded', sought: 'shot without a heading'}],
]);

/**
 * @param {!Side} side
 * @param {!Shot} shot
 * @return {string} That of its real bullet. A side without any goes by the offline ones.
 */
function outcomeOf(side, shot) {
  return shot.recorded || !side.recorded ? mainPass(shot).outcome : 'UNKNOWN';
}

/**
 * @param {!Side} side
 * @param {string} outcome
 * @return {number}
 */
function countOf(side, outcome) {
  return side.shots.filter((shot) => outcomeOf(side, shot) === outcome).length;
}

/**
 * @param {!Place} place
 * @param {string} outcome
 * @param {boolean} back
 */
function findOutcome(place, outcome, back) {
  const wanted = (/** !Shot */ shot) => outcomeOf(place.side(), shot) === outcome;
  place.find(back ? -1 : 1, OUTCOMES.get(outcome).sought, wanted);
}

/**
 * @param {!Place} place
 * @param {function(function())} act
 */
function buildTotals(place, act) {
  for (const outcome of OUTCOMES.keys()) {
    const button = addHtml(element('totals'), 'button');
    button.title = `Next ${OUTCOMES.get(outcome).sought}`;
    button.addEventListener('click', (event) => act(() => {
      findOutcome(place, outcome, /** @type {!MouseEvent} */ (event).shiftKey);
    }));
  }
}

/** @param {!Place} place Whose side has changed. */
function showTotals(place) {
  [...OUTCOMES.keys()].forEach((outcome, index) => {
    const count = countOf(place.side(), outcome);
    const button = element('totals').children[index];
    setText(button, `${count} ${OUTCOMES.get(outcome).counted}`);
    button.toggleAttribute('hidden', count === 0 && index > 1);
  });
}
