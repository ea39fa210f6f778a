/** @fileoverview The plot of hit rates through the battle. */

/**
 * @param {!Array<?Pass>} passes
 * @param {string} outcome
 * @param {number} span
 * @return {!Array<number>} At each, that outcome's share of the last so many bullets, or NaN.
 */
function runningRates(passes, outcome, span) {
  const hitsBefore = [0];
  return passes.map((pass) => {
    if (pass) {
      hitsBefore.push(hitsBefore[hitsBefore.length - 1] + Number(pass.outcome === outcome));
    }
    const count = hitsBefore.length - 1;
    const start = Math.max(0, count - span);
    // The first few shots alone say little, and would set the scale.
    const enough = count >= Math.min(span, passes.length) / 2;
    return enough ? (hitsBefore[count] - hitsBefore[start]) / (count - start) : NaN;
  });
}

/** The plot and its readout. */
class Rates {
  /**
   * @param {!Place} place
   * @param {function(function())} act
   */
  constructor(place, act) {
    /** @const {!Place} */
    this.place = place;
    /** @const {!Map<string, !Array<number>>} By the class of its line. */
    this.lines = new Map();
    /** @const {!Plot} */
    this.plot = new Plot('rates', 46, (index) => act(() => place.showShot(index)));
    this.plot.onHover(() => this.drawNow());
  }

  /** Draws the side's rates, over its rounds. */
  drawSide() {
    const {place, plot, lines} = this;
    const shots = place.side().shots;
    const span = Math.max(10, Math.round(shots.length / 100) * 10);
    const recorded = shots.map((shot) => shot.recorded);
    const collides = countOf(place.side(), 'SHOT_DOWN') > 0;
    lines.set('recorded', runningRates(recorded, 'HIT', span));
    lines.set('offline', runningRates(shots.map((shot) => shot.offline), 'HIT', span));
    lines.set('collision', collides ? runningRates(recorded, 'SHOT_DOWN', span) : []);
    element('collision-key').hidden = !collides;
    setText(element('window'), `Hit rate over the last ${span} shots`);
    setText(element('offline-name'), `${gunName(place.battle)}, offline`);
    plot.begin(shots.length - 1, 12);
    const floor = plot.height - 18;
    const highest =
        [...lines.values()].flat().reduce((most, rate) => Math.max(most, rate || 0), 0.1);
    const top = Math.ceil(highest * 10) / 10;
    const y = (/** number */ rate) => floor - (floor - 9) * rate / top;
    shots.forEach((shot, index) => {
      if (index > 0 && shot.round !== shots[index - 1].round) {
        plot.upright(plot.fixed, 'grid faint', index - 0.5, floor);
      }
    });
    for (const rate of [0, top / 2, top]) {
      addLine(plot.fixed, 'grid', [[plot.left, y(rate)], [plot.right, y(rate)]]);
      addLabel(plot.fixed, 'dim end', [plot.left - 4, y(rate) + 4], percent(rate));
    }
    addLabel(plot.fixed, 'dim start', [plot.left, plot.height - 4], 'shot 1');
    addLabel(plot.fixed, 'dim end', [plot.right, plot.height - 4], String(shots.length));
    lines.forEach((rates, colour) => {
      const points = rates.map((rate, index) => [plot.x(index), y(rate)]);
      addLine(plot.fixed, colour, points.filter((point) => !isNaN(point[1])));
    });
  }

  /** Marks the chosen shot, and reads out that one or the one under the pointer. */
  drawNow() {
    const {place, plot} = this;
    const index = Math.min(plot.hovered ?? place.shotIndex, plot.last);
    const rates = [...this.lines.keys()].flatMap((name) => {
      const rate = this.lines.get(name)[index];
      return isNaN(rate) ? [] : [`${name === 'collision' ? 'shot down' : name} ${percent(rate)}`];
    });
    const round = place.battle.rounds[place.side().shots[index].round];
    const text =
        `Shot ${index + 1}, in round ${round.number}: ${rates.join(', ') || 'too few shots yet'}.`;
    plot.show(place.shotIndex, text);
    setText(element('rate-readout'), text);
    plot.upright(plot.moving, 'dim', index, plot.height - 18);
    plot.upright(plot.moving, 'recent', place.shotIndex, plot.height - 18);
  }
}
