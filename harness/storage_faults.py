"""Scripts that make a page's storage fail, and a look at the database behind the page's back."""

from typing import Any

from playwright.sync_api import Page

BLOCKED = """for (const name of ["indexedDB", "localStorage", "BroadcastChannel"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });"""

NEVER_OPENS = "indexedDB.open = () => ({});"

# The database opens when the test calls `letOpen`.
OPENS_LATE = """{
  const open = IDBFactory.prototype.open;
  const allowed = new Promise((resolve) => { window.letOpen = resolve; });
  IDBFactory.prototype.open = function (...given) {
    const request = open.apply(this, given);
    return Object.defineProperty(request, "onsuccess", {
      set: (listener) => request.addEventListener("success", () => allowed.then(listener)),
    });
  };
}"""

# Like a real quota, this lets the puts through and then fails the transaction.
FULL_WHILE_FLAGGED = """{
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (window.full && this.name === "revisions") request.onsuccess = () => this.transaction.abort();
    return request;
  };
}"""

# No message or event tells this tab of another's writes, and its clock, whose saving would, stands still.
DEAF = """delete window.BroadcastChannel;
Object.defineProperty(document, "hidden", { value: true });
for (const type of ["focus", "visibilitychange"])
  addEventListener(type, (event) => event.stopImmediatePropagation(), true);"""

# From now on no write gets as far as the database, as when the page closes first.
STALL_WRITES = """() => {
  const stalled = { objectStore: () => ({ getAllKeys: () => ({}), getAll: () => ({}) }) };
  IDBDatabase.prototype.transaction = () => stalled;
}"""

# As in Safari, once its network process has died.
DEAD_UNTIL_RELOAD = """() => {
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
    throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
  };
}"""

_WITH_RECORDS = """(changes) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("patience");
  opening.onupgradeneeded = () => {
    for (const name of ["records", "revisions"]) opening.result.createObjectStore(name);
  };
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("records", "readwrite");
    const records = transaction.objectStore("records");
    for (const [key, value] of Object.entries(changes)) records.put(value, key);
    const [keys, values] = [records.getAllKeys(), records.getAll()];
    transaction.oncomplete = () => {
      opening.result.close();
      resolve(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
    };
  };
})"""


def stored(page: Page, changes: dict[str, Any] | None = None) -> Any:
    """All that is in the database, after putting `changes` into it."""
    return page.evaluate(_WITH_RECORDS, changes or {})


def prepare(page: Page, texts: dict[str, str]) -> None:
    """Fills the database before the game's first visit."""
    page.goto("licences.txt")
    stored(page, texts)


def clear_site_data(page: Page) -> None:
    where = {"origin": page.evaluate("location.origin"), "storageTypes": "all"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", where)
