/** @fileoverview The plot of guess factors: where the target went, and where the shots did. */

/** Bins of 0.1, from −1.2 to 1.2. The outermost take all aims beyond them. */
const BINS = {middle: 12, width: 0.1};

/**
 * @param {number} factor
 * @return {number} Its place among the bins.
 */
function binOf(factor) {
  return clamp(BINS.middle + factor / BINS.width, 0, 2 * BINS.middle);
}

/** The plot and its readout. */
class Factors {
  /**
   * @param {!Place} place
   * @param {function(function())} act
   */
  constructor(place, act) {
    /** @const {!Place} */
    this.place = place;
    /**
     * The first is a share, and the others are counts.
     * @type {!Array<{covered: number, aims: number, hits: number, shotDown: number}>}
     */
    this.bins = [];
    /** @type {?number} The bin that the reader has moved to. Otherwise it is the shot's. */
    this.picked = null;
    /** @const {!Plot} */
    this.plot = new Plot('factors', 46, (bin) => {
      this.picked = bin;
      this.drawNow();
    });
    this.plot.onHover(() => this.drawNow());
    const find = () => act(() => {
      const bin = this.plot.value;
      place.find(1, 'shot aimed there', (shot) => this.aimedBin(shot) === bin);
    });
    this.plot.tap = (event) => {
      this.plot.pick(this.plot.valueAt(event));
      find();
    };
    this.plot.svg.addEventListener('keydown', (event) => {
      if (/** @type {!KeyboardEvent} */ (event).key === 'Enter') {
        find();
      }
    });
    this.plot.svg.addEventListener('blur', () => {
      this.picked = null;
    });
  }

  /**
   * @param {!Shot} shot
   * @return {number}
   */
  aimedBin(shot) {
    return Math.round(binOf(mainPass(shot).guessFactor));
  }

  /** Counts and draws the side's shots. */
  drawSide() {
    const {place, plot} = this;
    const shots = place.side().shots;
    const recorded = place.side().recorded;
    const swept = shots.filter((shot) => shot.covered.length > 0);
    this.bins = Array.from({length: 2 * BINS.middle + 1}, (_, bin) => {
      const factor = (bin - BINS.middle) * BINS.width;
      const over = swept.filter(({covered}) => covered[0] <= factor && factor <= covered[1]);
      const aims =
          shots.filter((shot) => !!shot.recorded === recorded && this.aimedBin(shot) === bin);
      const [hits, shotDown] = ['HIT', 'SHOT_DOWN'].map(
          (outcome) => aims.filter((shot) => mainPass(shot).outcome === outcome).length);
      return {covered: over.length / (swept.length || 1), aims: aims.length, hits, shotDown};
    });
    const colour = recorded ? 'recorded' : 'offline';
    const aimer = recorded ? shortName(place.battle, place.side().shooter) : 'the offline gun';
    element('aims-key').className = colour;
    setText(element('aims-name'), `where ${aimer} aimed`);
    plot.begin(this.bins.length - 1, 12);
    this.drawBins(colour);
  }

  /** @param {string} colour Of the aims. */
  drawBins(colour) {
    const {plot, bins} = this;
    const floor = plot.height - 18;
    const axis = 0.58 * floor;
    const mostCovered = Math.max(0.01, ...bins.map((bin) => bin.covered));
    const mostAims = Math.max(1, ...bins.map((bin) => bin.aims));
    for (const factor of [-1, -0.5, 0, 0.5, 1]) {
      plot.upright(plot.fixed, 'grid', binOf(factor), floor);
      const pixel = [plot.x(binOf(factor)), plot.height - 4];
      addLabel(plot.fixed, 'dim', pixel, String(factor).replace('-', '−'));
    }
    addLabel(plot.fixed, 'truth end', [plot.left - 8, 14], percent(mostCovered));
    addLabel(plot.fixed, `${colour} end`, [plot.left - 8, floor], String(mostAims));
    const profile =
        bins.map((bin, i) => [plot.x(i), axis - (axis - 9) * bin.covered / mostCovered]);
    addLine(plot.fixed, 'truth tinted', [[plot.left, axis], ...profile, [plot.right, axis]]);
    bins.forEach((bin, i) => {
      const corner = (/** number */ shots) =>
          [plot.x(i + 0.42), axis + 1 + (floor - axis - 1) * shots / mostAims];
      addBox(plot.fixed, `solid faint ${colour}`, [plot.x(i - 0.42), axis + 1], corner(bin.aims));
      addBox(plot.fixed, `solid ${colour}`, [plot.x(i - 0.42), axis + 1], corner(bin.hits));
    });
  }

  /** Marks the chosen shot, and reads out a bin. */
  drawNow() {
    const {place, plot} = this;
    const shot = place.shot();
    const index = plot.hovered ?? this.picked ?? this.aimedBin(shot);
    const bin = this.bins[index];
    const text = `At ${factorText((index - BINS.middle) * BINS.width)}, a bullet meets ` +
        `${shortName(place.battle, place.side().target)} in ${percent(bin.covered)} of the shots.` +
        ` ${bin.aims} went there, and ${bin.hits} hit.` +
        (bin.shotDown > 0 ? ` ${bin.shotDown} shot down.` : '');
    plot.show(index, text);
    setText(element('factor-readout'), text);
    const floor = plot.height - 18;
    if (shot.covered.length > 0) {
      const [low, high] = shot.covered.map((factor) => plot.x(binOf(factor)));
      addBox(plot.moving, 'band recent solid', [low, 0], [high, floor]);
    }
    if (shot.recorded) {
      plot.upright(plot.moving, 'recorded bold', binOf(shot.recorded.guessFactor), floor);
    }
    if (shot.offline) {
      plot.upright(plot.moving, 'offline dashed', binOf(shot.offline.guessFactor), floor);
    }
    addCircle(plot.moving, 'recent solid', [plot.x(index), floor + 2], 3);
  }
}
