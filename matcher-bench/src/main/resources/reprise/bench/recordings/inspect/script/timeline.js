/** @fileoverview The strips under the field: this round's energies and shots, and the rounds. */

/** The height of the row of shots. */
const MARKS_PIXELS = 14;

/** The least width of a round's number. */
const NUMBER_PIXELS = 22;

/** How near to a mark a click or a tap goes to it. */
const SNAP_PIXELS = {mouse: 6, touch: 12};

/** Both strips. */
class Timeline {
  /**
   * @param {!Place} place
   * @param {function(function())} act
   */
  constructor(place, act) {
    /** @const {!Place} */
    this.place = place;
    const seek = (/** number */ roundIndex, /** number */ frame) => act(() => {
      place.oneShot = false;
      place.seek(roundIndex, frame);
    });
    /** @const {!Plot} */
    this.ticks = new Plot('timeline', 30, (frame) => seek(place.roundIndex, frame));
    /** @const {!Plot} */
    this.rounds = new Plot('rounds', 0, (roundIndex) => seek(roundIndex, 0));
    this.ticks.tap = (event) => {
      const move = this.snap(event);
      if (move) {
        act(move);
      } else {
        seek(place.roundIndex, this.ticks.valueAt(event));
      }
    };
  }

  /**
   * A hit's mark draws a click from the strip's whole height. In the row of shots the other shots'
   * marks do too, and above it the deaths.
   * @param {!PointerEvent} event
   * @return {?function()} The move to the mark that it means, if one is near.
   */
  snap(event) {
    const {place, ticks: plot} = this;
    const box = plot.svg.getBoundingClientRect();
    const reach = event.pointerType === 'mouse' ? SNAP_PIXELS.mouse : SNAP_PIXELS.touch;
    const away = (/** number */ frame) => Math.abs(box.left + plot.x(frame) - event.clientX);
    const shots = place.side().shots.flatMap((shot, index) => {
      const {frame, outcome} = mainPass(shot);
      const mark = {frame, hit: outcome === 'HIT', move: () => place.showShot(index)};
      return shot.round === place.roundIndex ? [mark] : [];
    });
    const deaths = deathsOf(place.round()).map(
        ({frame}) => ({frame, hit: false, move: () => place.showFrame(frame)}));
    const hits = shots.filter((mark) => mark.hit);
    const ranks = event.clientY > box.bottom - MARKS_PIXELS ? [hits, shots] : [deaths, hits];
    const near = ranks.flatMap(
        (marks) => marks.filter(({frame}) => away(frame) <= reach)
                       .sort((one, other) => away(one.frame) - away(other.frame)));
    return near.length > 0 ? near[0].move : null;
  }

  /** Draws what stays through a round. */
  drawRound() {
    const {place, ticks: plot} = this;
    const round = place.round();
    const {shooter, target, shots} = place.side();
    plot.begin(round.ticks.length - 1, 8);
    const floor = plot.height - MARKS_PIXELS;
    const top = round.robots.flatMap((path) => path.energy)
                    .reduce((most, energy) => Math.max(most, energy), FULL_ENERGY);
    const y = (/** number */ energy) => floor - (floor - 9) * energy / top;
    for (const energy of [0, FULL_ENERGY]) {
      addLine(plot.fixed, 'grid', [[plot.left, y(energy)], [plot.right, y(energy)]]);
      addLabel(plot.fixed, 'dim end', [plot.left - 4, y(energy) + 4], String(energy));
    }
    for (const robot of rosterOf(place.battle).reverse()) {
      const line = round.robots[robot].energy.map((energy, frame) => [plot.x(frame), y(energy)]);
      const weight = robot === shooter || robot === target ? '' : 'thin';
      addLine(plot.fixed, `${colourOf(place.battle, robot)} ${weight}`, line);
    }
    for (const {robot, frame} of deathsOf(round)) {
      const cross = addShape(plot.fixed, 'g', `death ${colourOf(place.battle, robot)}`);
      for (const up of [-4, 4]) {
        addLine(cross, '', [-1, 1].map((end) => [plot.x(frame) + 4 * end, floor - 4 + up * end]));
      }
    }
    for (const shot of shots.filter((shot) => shot.round === place.roundIndex)) {
      const {outcome, frame, obstacle} = mainPass(shot);
      const height = outcome === 'HIT' ? MARKS_PIXELS - 2 : obstacle ? MARKS_PIXELS / 2 : 4;
      const classes = outcome === 'HIT' ? `hit ${shot.recorded ? 'recorded' : 'offline'}` :
          outcome === 'SHOT_DOWN' ? 'collision' :
                                    colourOf(place.battle, obstacle ? obstacle.robot : -1);
      const ends = [plot.height - 1, plot.height - height];
      addLine(plot.fixed, classes, ends.map((end) => [plot.x(frame), end]));
    }
  }

  /** Draws every round as a cell. */
  drawRounds() {
    const {place, rounds: plot} = this;
    const rounds = place.battle.rounds;
    const cell = plot.svg.getBoundingClientRect().width / rounds.length;
    plot.left = cell / 2;
    plot.begin(rounds.length - 1, cell / 2);
    const every = [1, 2, 5, 10, 20, 50, 100].find((n) => n * cell >= NUMBER_PIXELS) || Infinity;
    rounds.forEach((round, index) => {
      const corners = [[cell * index + 0.5, 0], [cell * (index + 1) - 0.5, plot.height]];
      addBox(plot.fixed, `solid faint ${colourOf(place.battle, round.winner)}`, ...corners);
    });
    rounds.forEach((round, index) => {
      if (round.number % every === 0) {
        const x = clamp(plot.x(index), 9, cell * rounds.length - 9);
        addLabel(plot.fixed, 'plain', [x, plot.height / 2 + 4], String(round.number));
      }
    });
  }

  /** Frames the present round's cell. */
  markRound() {
    const {place, rounds} = this;
    const {number, winner} = place.round();
    const won = winner < 0 ? '' : `, won by ${shortName(place.battle, winner)}`;
    rounds.show(place.roundIndex, `Round ${number}${won}`);
    const x = rounds.x(place.roundIndex);
    addBox(rounds.moving, 'recent', [x - rounds.left, 1], [x + rounds.left, rounds.height - 1]);
  }

  /** Marks the present tick. */
  drawNow() {
    const {place, ticks} = this;
    ticks.show(Math.floor(place.frame), `Tick ${place.tick()}`);
    ticks.upright(ticks.moving, 'recent', Math.min(place.frame, ticks.last));
    setText(element('clock'), `Round ${place.round().number},\ntick ${place.tick()}`);
  }
}
