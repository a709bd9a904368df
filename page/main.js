// Starts the page, and hands each reply from the Python table to the part that draws it.

import { drawDialog, watchDialog } from "./controls/dialog.js";
import { space, watchInputs } from "./controls/inputs.js";
import { drawPanel, isOn } from "./controls/panel.js";
import { watchPresses } from "./controls/presses.js";
import { carryFiles, copy } from "./controls/transfer.js";
import { say, showNote } from "./controls/voice.js";
import { one, painted } from "./dom.js";
import { connect, send } from "./engine.js";
import { facesLoaded, loadCourts } from "./faces.js";
import { loadLanguage } from "./language.js";
import { keepOffline } from "./offline.js";
import { loadPython, loadWithBundle, preloadBundle } from "./python.js";
import { Solvers } from "./solver.js";
import { playSound } from "./sounds.js";
import { openStorage } from "./storage.js";
import { drawTable } from "./table/draw.js";
import { watchPointer } from "./table/pointer.js";

/** @import { Reply } from "./protocol.js" */

let alarm = 0;

const solvers = new Solvers((ticket, words) => send({ do: "solver-replied", ticket, words }));

const opening = openStorage({
  onStale: (dropped) => send({ do: "storage-changed", dropped }),
  onTrouble: () => send({ do: "storage-failed" }),
  onCleared: () => send({ do: "storage-cleared" }),
});
// Only code in this bundle reads past games.
loadWithBundle("later", async () => (await opening).readLateGroups());

/** @param {Reply} reply */
function draw({ view, effects, wake }) {
  clearTimeout(alarm);
  if (wake !== null) alarm = setTimeout(() => send({ do: "wake" }), wake);
  drawTable(view, effects);
  if (view.dialog !== undefined) drawDialog(view.dialog);
  drawPanel(view, effects);
  if (effects.say) say(effects.say);
  if (effects.note || effects.sound) showNote(effects.note);
  if (effects.sound && isOn("sounds")) playSound(effects.sound);
  if (effects.ask || effects.cancel) solvers.update(effects.ask ?? [], effects.cancel ?? []);
  if (effects.copy) copy(effects.copy);
  carryFiles(view, effects);
  if (effects.awaitSaving) reportSaving(effects.awaitSaving);
  if (effects.celebrate || view.dialog?.name === "settings") askToPersist();
}

/** @param {string} value What was done. */
async function reportSaving(value) {
  send({ do: "storage-ended", value, saved: await (await opening).settled() });
}

function explainDrop() {
  const words = { id: "page-part-failed" };
  say({ words, followsOn: false });
  showNote(words);
}

/** Some browsers prompt, so this waits until there is a win to keep, or the player looks at the settings. */
async function askToPersist() {
  document.documentElement.classList.toggle("persistent", await (await opening).askToPersist());
}

async function start() {
  // Python imports its modules while the storage opens.
  const importing = loadPython(location.hash.slice(1).split("/")[0]);
  const [openTable, storage] = await Promise.all([importing, opening, facesLoaded, loadLanguage()]);
  const callStorage = (/** @type {string} */ call) => {
    /** @type {["read" | "keys" | "write" | "stage" | "unstage", never]} */
    const [method, argument] = JSON.parse(call);
    return JSON.stringify(storage[method](argument) ?? null);
  };
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  const [address] = location.href.split("#");
  const table = openTable(callStorage, String(seed));
  const firstSpace = space();
  const first = { do: "start", address, fragment: location.hash.slice(1), ...firstSpace };
  if (!(await connect(table, draw, explainDrop, first))) throw new Error("The table did not start");
  if (document.hidden) send({ do: "visibility", visible: false });
  // Only Apple's phones and tablets have both.
  document.documentElement.classList.toggle("ios", "standalone" in navigator && navigator.maxTouchPoints > 1);
  watchPresses();
  watchInputs(firstSpace);
  watchPointer();
  watchDialog();
  one(".splash").remove();

  await painted();
  await Promise.all([preloadBundle("later"), loadCourts()]);
  solvers.prepare();
  keepOffline();
}

start().catch((error) => {
  console.error(error);
  dispatchEvent(new Event("start-failed"));
});
