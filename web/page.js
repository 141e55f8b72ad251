// The page around the game: the cover that explains a wait or a failure, and the text box.
"use strict";

/** Everything that the page itself says, in English and German. */
const PHRASES = {
  loading: ["Loading…", "Wird geladen …"],
  file: [
    "A browser will not run the game straight from a file. Serve its folder with a web server, for example with “python3 -m http.server”.",
    "Direkt aus einer Datei startet der Browser das Spiel nicht. Stell den Ordner mit einem Webserver bereit, zum Beispiel mit „python3 -m http.server“.",
  ],
  webgl: [
    "The game needs WebGL, which is missing or turned off. Turn on graphics acceleration, or try another browser.",
    "Das Spiel braucht WebGL, doch das fehlt oder ist abgeschaltet. Schalte die Grafikbeschleunigung ein oder nimm einen anderen Browser.",
  ],
  load: [
    "The game could not be loaded. Check the connection, and that the browser is up to date.",
    "Das Spiel ließ sich nicht laden. Prüfe die Verbindung und ob der Browser aktuell ist.",
  ],
  context: [
    "The browser took the graphics away (WebGL context lost). Reload to play on.",
    "Der Browser hat die Grafik entzogen (WebGL-Kontext verloren). Lade neu, um weiterzuspielen.",
  ],
  panic: [
    "Sorry, the game has stopped with an error. The browser’s console has the details.",
    "Das Spiel wurde leider durch einen Fehler beendet. Näheres steht in der Konsole des Browsers.",
  ],
  reload: ["Reload", "Neu laden"],
  cancel: ["Cancel", "Abbrechen"],
  paste: ["Paste a code, a link or a level here:", "Füge hier einen Code, Link oder Level ein:"],
  copy: ["The browser blocked copying. Copy it from here:", "Der Browser blockiert das Kopieren. Kopiere es von hier:"],
};
/** The browser's language, until the game tells the player's choice. */
let isGerman = false;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
const box = /** @type {HTMLTextAreaElement} */ (element("box"));

/** Whether the game can be called: it has started, and has not failed. */
let isRunning = false;

/** @param {keyof PHRASES} phrase */
function say(phrase) {
  return PHRASES[phrase][isGerman ? 1 : 0];
}

/** @param {boolean} german */
function setLanguage(german) {
  if (german !== isGerman) document.documentElement.lang = german ? "de" : "en";
  isGerman = german;
}

function showLoading() {
  setLanguage(/^de\b/.test(navigator.language));
  element("message").textContent = say("loading");
  element("message").className = "waiting";
}

/**
 * Stops the game for good, and says why. The first cause is the one that stays.
 * @param {"file" | "webgl" | "load" | "context" | "panic"} cause
 */
function fail(cause) {
  isRunning = false;
  if (canvas.dataset.failure) return;
  canvas.dataset.failure = cause;
  importObject.env.sound_loops?.(-1, 0, -1, 0);
  dialog.close();
  element("message").textContent = say(cause);
  element("message").className = "";
  element("cover").hidden = false;
  const reload = element("reload");
  reload.textContent = say("reload");
  reload.hidden = false;
  reload.onclick = () => location.reload();
  reload.focus();
}

/**
 * Shows a real text box, because only that brings up a phone's keyboard and its paste menu.
 * @param {string} question
 * @param {string} text What is in the box at first, selected.
 * @param {(text: string) => void} [answer] Without it, the text is only there to be copied.
 */
function showBox(question, text, answer) {
  element("question").textContent = question;
  element("cancel").textContent = say("cancel");
  element("cancel").hidden = box.readOnly = !answer;
  element("cancel").onclick = () => dialog.close();
  element("ok").onclick = () => {
    dialog.close();
    answer?.(box.value);
  };
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    // A repeat is the Enter that opened the box, still held.
    if (!event.repeat) element("ok").click();
  };
  box.value = text;
  if (!dialog.open) dialog.showModal();
  box.select();
}
