/** @fileoverview The table of matches. Its rows are radio buttons, which keep the focus. */

/**
 * @param {!Place} place
 * @param {function(function())} act
 */
function listMatches(place, act) {
  const {offline, reasons} = place.shot();
  const matches = reasons ? reasons.matches : [];
  const body = element('matches');
  while (body.children.length < matches.length) {
    addMatchRow(place, act, body.children.length);
  }
  Array.from(body.children).forEach((row, index) => {
    const match = matches[index];
    row.toggleAttribute('hidden', !match);
    if (match) {
      const texts = [match.gun, String(match.age), percent(match.weight, 1)];
      row.querySelectorAll('span').forEach((cell, column) => setText(cell, texts[column]));
      const radio = /** @type {!HTMLInputElement} */ (row.querySelector('input'));
      radio.checked = index === place.matchIndex;
    }
  });
  element('table').hidden = matches.length === 0;
  const none = reasons ? 'None: the log is too short yet, or the target is disabled.' :
      offline ? 'None: this gun does not explain its aim.' : 'None.';
  setText(element('unmatched'), matches.length > 0 ? '' : none);
}

/**
 * @param {!Place} place
 * @param {function(function())} act
 * @param {number} index
 */
function addMatchRow(place, act, index) {
  const row = addHtml(element('matches'), 'tr');
  const label = addHtml(addHtml(row, 'td'), 'label');
  const radio = addHtml(label, 'input');
  radio.setAttribute('type', 'radio');
  radio.setAttribute('name', 'match');
  addHtml(label, 'span');
  addHtml(addHtml(row, 'td'), 'span');
  addHtml(addHtml(row, 'td'), 'span');
  // The arrow keys click a radio button too.
  row.addEventListener('click', () => act(() => {
    if (!place.showsShot()) {
      place.showShot(place.shotIndex);
    }
    place.matchIndex = index;
  }));
}
