/** @fileoverview Puts the page together, and shows it anew after each move and in play. */

/** A tab that was hidden plays on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** The whole page. */
class Player {
  /** @param {!Battle} battle */
  constructor(battle) {
    /** @const {!Place} */
    this.place = new Place(battle);
    /** @const {function(function())} Makes a move, and shows the page anew. */
    this.act = (move) => {
      this.place.notice = '';
      move();
      this.show();
    };
    /** @const {!Address} */
    this.address = new Address(this.place);
    /** @const {!Timeline} */
    this.timeline = new Timeline(this.place, this.act);
    /** @const {!Factors} */
    this.factors = new Factors(this.place, this.act);
    /** @const {!Rates} */
    this.rates = new Rates(this.place, this.act);
    /** @type {?Side} The one that the fixed layers are drawn for. */
    this.drawnSide = null;
    /** @type {?Round} */
    this.drawnRound = null;
    /** @type {!Point} */
    this.fieldSize = [0, 0];
    /** @type {boolean} Whether an animation frame is due. */
    this.animating = false;
  }

  /** Shows the place that the address names. */
  start() {
    buildHeader(this.place, this.act);
    buildEnergies(this.place, this.act);
    buildTotals(this.place, this.act);
    wireControls(this.place, this.act);
    window.addEventListener('hashchange', () => this.act(() => this.address.read()));
    this.act(() => this.address.read());
    new ResizeObserver(() => {
      this.drawnSide = null;
      this.show();
    }).observe(element('field'));
  }

  /** Draws anew what has changed. */
  show() {
    const place = this.place;
    if (this.drawnSide !== place.side()) {
      this.drawnSide = place.side();
      this.drawnRound = null;
      showSide(place);
      showTotals(place);
      document.documentElement.style.setProperty('--stage', `${element('stage').offsetHeight}px`);
      const box = element('field').getBoundingClientRect();
      this.fieldSize = [box.width, box.height];
      this.timeline.drawRounds();
      this.factors.drawSide();
      this.rates.drawSide();
    }
    if (this.drawnRound !== place.round()) {
      this.drawnRound = place.round();
      this.timeline.drawRound();
      this.timeline.markRound();
      listDeaths(place, this.act);
    }
    tellShot(place);
    listMatches(place, this.act);
    this.factors.drawNow();
    this.rates.drawNow();
    setText(element('play'), place.playing ? 'Pause' : 'Play');
    input('zoom').checked = place.zoomed;
    this.showTick();
    if (place.playing && !this.animating) {
      this.animate(performance.now());
    }
  }

  /** Draws what changes in every frame of play. */
  showTick() {
    drawBattlefield(this.place, this.fieldSize);
    showEnergies(this.place);
    this.timeline.drawNow();
    this.address.write();
  }

  /** @param {number} seconds Of play. Most frames leave all that is beside the field as it is. */
  advance(seconds) {
    const place = this.place;
    const beside = () =>
        [place.roundIndex, place.shotIndex, place.inFlight(), place.playing].join();
    const before = beside();
    place.advance(seconds, Number(input('speed').value));
    if (beside() === before) {
      this.showTick();
    } else {
      this.show();
    }
  }

  /** @param {number} sinceMillis The time of the frame before. */
  animate(sinceMillis) {
    this.animating = true;
    requestAnimationFrame((millis) => {
      this.animating = this.place.playing;
      if (this.place.playing) {
        this.advance(clamp((millis - sinceMillis) / 1000, 0, LONGEST_FRAME_SECONDS));
        this.animate(millis);
      }
    });
  }
}

loadBattle().then(
    (battle) => new Player(battle).start(),
    (error) => setText(element('title'), `This page is damaged, or the browser too old: ${error}`));
