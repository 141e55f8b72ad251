// Makes the browser's Back go back one screen, and leave the page only from the title.
//
// Away from the title, the page keeps a few entries of its own in the history. Browsers skip
// entries that were added without a gesture, so they are added ahead, and only during one.
"use strict";

/** As many presses of Back as lead from the deepest screen to the title. */
const OWN_ENTRIES = 6;

/** How many of our entries lie behind the present one. */
let entriesBehind = Number(history.state?.entriesBehind ?? 0);
/** The browser is taking our entries back, which is no press of Back. */
let isReturning = false;

function isAtTitle() {
  return canvas.dataset.status?.startsWith("screen=title") ?? true;
}

/** In a frame, the history belongs to the page around it. */
function addHistory() {
  if (isAtTitle() || isReturning || window !== top) return;
  while (entriesBehind < OWN_ENTRIES) history.pushState({ entriesBehind: ++entriesBehind }, "");
}

function dropHistory() {
  if (!isAtTitle() || isReturning || entriesBehind === 0) return;
  isReturning = true;
  history.go(-entriesBehind);
}

/** @param {PopStateEvent} event */
function moveInHistory({ state }) {
  const before = entriesBehind;
  entriesBehind = Number(state?.entriesBehind ?? 0);
  // A new link to a level comes this way too.
  if (!isReturning && entriesBehind < before && !hasCodeInAddress()) send(EVENT.wentBack);
  isReturning = false;
}
