/** @fileoverview The buttons, and the keys that work anywhere on the page. */

/**
 * @param {!Place} place
 * @param {function(function())} act Makes a move, and then shows the page anew.
 */
function wireControls(place, act) {
  const toRound = (/** number */ step) => {
    place.oneShot = false;
    place.seek(place.roundIndex + step, 0);
  };
  /** @const {!Array<{id: string, key: string, move: function(boolean)}>} It takes Shift. */
  const commands = [
    {id: 'play', key: ' ', move: () => place.playing ? place.pause() : place.play()},
    {id: 'back', key: 'arrowleft', move: (shift) => place.step(shift ? -10 : -1)},
    {id: 'forth', key: 'arrowright', move: (shift) => place.step(shift ? 10 : 1)},
    {id: 'previous', key: 'p', move: () => place.find(-1, 'shot', () => true)},
    {id: 'next', key: 'n', move: () => place.find(1, 'shot', () => true)},
    {id: 'miss', key: 'm', move: (shift) => findOutcome(place, 'MISS', shift)},
    {id: 'hit', key: 'h', move: (shift) => findOutcome(place, 'HIT', shift)},
    {id: '', key: 'c', move: (shift) => findOutcome(place, 'SHOT_DOWN', shift)},
    {id: 'again', key: 'a', move: () => place.playShot()},
    {id: 'zoom', key: 'z', move: () => place.toggleZoom()},
    {id: '', key: 's', move: () => place.takeSide(1 - place.sideIndex)},
    {id: '', key: ',', move: () => toRound(-1)},
    {id: '', key: '.', move: () => toRound(1)},
  ];
  for (const {id, move} of commands.filter((command) => command.id)) {
    element(id).addEventListener(
        'click', (event) => act(() => move(/** @type {!MouseEvent} */ (event).shiftKey)));
  }
  // Space presses only a control that was reached with Tab. After a click it plays.
  let clicked = false;
  document.addEventListener('pointerdown', () => clicked = true);
  document.addEventListener('keydown', (untyped) => {
    const event = /** @type {!KeyboardEvent} */ (untyped);
    clicked = clicked && event.key !== 'Tab';
    const focused = /** @type {!HTMLElement} */ (event.target);
    const ownsSpace = event.key === ' ' && focused.matches('button, input, select');
    if (ownsSpace && !clicked) {
      return;
    }
    if (ownsSpace) {
      focused.blur();
    }
    const command = commands.find(({key}) => key === event.key.toLowerCase());
    if (command && !belongsElsewhere(event)) {
      event.preventDefault();
      act(() => command.move(event.shiftKey));
    }
  });
}

/**
 * @param {!KeyboardEvent} event
 * @return {boolean} Whether the key is the browser's, or that of the control with the focus.
 */
function belongsElsewhere(event) {
  const focused = /** @type {!Element} */ (event.target);
  return event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey ||
      (event.key.startsWith('Arrow') && focused.matches('[type=radio], select'));
}
