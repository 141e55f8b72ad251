// Keeps the game and its saves in the browser, and warns where the saves will not last.
"use strict";

/** Safari's engine, as in every browser on an iPhone. It deletes a site's data after a week without a visit. */
const IS_WEBKIT = navigator.vendor.startsWith("Apple");

let hasAskedToPersist = false;
let hasWarnedOfLoss = false;
/** @type {keyof PHRASES | undefined} What will become of the saves, if they will not last. */
let loss;

/** Has worker/worker.js keep this release, or fetch a newer one for the next start. */
async function keepOffline() {
  if (IS_IN_FOREIGN_FRAME) return; // the other site decides which release its players get
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    workers.addEventListener("controllerchange", () => {
      if (isAtTitle()) showBanner("updated", { label: "reload", action: () => location.reload() });
    });
  }
  await workers.register("worker.js");
}

/** Call this when there is something to lose, and no sooner: Firefox asks the player. */
async function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  if (!IS_WEBKIT) return; // the others refuse most sites, but delete only when the disk is full
  const isInstalled = "standalone" in navigator && navigator.standalone;
  if (IS_IN_FOREIGN_FRAME) warnOfLoss("lostOnQuit");
  else if (!isGranted && !isInstalled) warnOfLoss("lostInAWeek");
}

/** @param {keyof PHRASES} cause */
function warnOfLoss(cause) {
  loss ??= cause;
  setTimeout(updateBanner); // after this frame, which may begin a flight
}

/** No banner stays over a flight. The warning waits for a menu, and comes once in a visit. */
function updateBanner() {
  if (canvas.dataset.status?.startsWith("screen=play")) {
    element("banner").hidden = true;
  } else if (loss && !hasWarnedOfLoss) {
    hasWarnedOfLoss = true;
    showBanner(loss, { label: "export", action: askForExport });
  }
}

function askForExport() {
  send(EVENT.exportAsked);
  answerGesture();
}
