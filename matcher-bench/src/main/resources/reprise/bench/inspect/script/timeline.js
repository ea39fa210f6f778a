/** @fileoverview The strips under the field: this round's energies and shots, and the rounds. */

/** The height of the row of shots. */
const MARKS_PIXELS = 14;

/** The least width of a round's number. */
const NUMBER_PIXELS = 22;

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
  }

  /** Draws what stays through a round. */
  drawRound() {
    const {place, ticks: plot} = this;
    const round = place.round();
    const {shooter, target, shots} = place.side();
    plot.begin(round.ticks.length - 1, 8);
    const floor = plot.height - MARKS_PIXELS;
    const top = [shooter, target].flatMap((robot) => round.robots[robot].energy)
                    .reduce((most, energy) => Math.max(most, energy), FULL_ENERGY);
    const y = (/** number */ energy) => floor - (floor - 9) * energy / top;
    for (const energy of [0, FULL_ENERGY]) {
      addLine(plot.fixed, 'grid', [[plot.left, y(energy)], [plot.right, y(energy)]]);
      addLabel(plot.fixed, 'dim end', [plot.left - 4, y(energy) + 4], String(energy));
    }
    for (const robot of [shooter, target]) {
      const line = round.robots[robot].energy.map((energy, frame) => [plot.x(frame), y(energy)]);
      addLine(plot.fixed, colourOf(place.battle, robot), line);
    }
    for (const shot of shots.filter((shot) => shot.round === place.roundIndex)) {
      const {hit, frame} = mainPass(shot);
      const ends = [plot.height - 1, plot.height - (hit ? MARKS_PIXELS - 2 : 4)];
      const colour = shot.recorded ? 'recorded' : 'offline';
      addLine(plot.fixed, hit ? colour : 'dim', ends.map((end) => [plot.x(frame), end]));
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
