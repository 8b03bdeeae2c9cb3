// The player's files in a browser. The game reads them from memory, and IndexedDB keeps them.
//
// IndexedDB takes its time, and a closing tab does not wait for it. So each change also goes into a
// journal in localStorage, which is written at once, and stays there until IndexedDB has it.
// localStorage alone would not do: it holds 5 MB, and on a site such as itch.io all games share
// that, and any of them may clear it.
//
// A path starts with the game's folder. Of two entries for one path, the later `version` counts.

/** @typedef {{version: number, bytes: Uint8Array | null}} FileEntry No bytes: it was removed. */
/** @typedef {Record<string, {version: number, base64: string | null}>} FileJournal */

/* exported entracteFiles */
const entracteFiles = (() => {
  // The number is the version of the format.
  const storageName = "entracte-files-1";
  const largestJournal = 3 << 20;
  const inBrowser = typeof document !== "undefined";

  /** @type {Map<string, FileEntry>} */
  const entries = new Map();
  /** The paths that IndexedDB does not have yet. @type {Set<string>} */
  const pending = new Set();
  /** Those that have changed since the last `keep`. @type {Set<string>} */
  const changed = new Set();
  /** @type {{path: string, full: boolean}[]} */
  const lost = [];
  /** Null if the browser refuses storage. @type {IDBDatabase | null} */
  let database = null;
  /** @type {BroadcastChannel | null} */
  let otherTabs = null;

  /** @param {string} path */
  const versionOf = (path) => entries.get(path)?.version ?? 0;

  /**
   * @param {string} path
   * @param {FileEntry} entry
   */
  function adoptIfLater(path, entry) {
    const later = entry.version > versionOf(path);
    if (later) entries.set(path, entry);
    return later;
  }

  /** @param {Set<string>} paths */
  const entriesOf = (paths) => [...entries].filter(([path]) => paths.has(path));

  /** @param {Uint8Array} bytes */
  function toBase64(bytes) {
    let text = "";
    for (let at = 0; at < bytes.length; at += 8192) {
      text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    }
    return btoa(text);
  }

  /** @param {string} text */
  const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

  /** @returns {FileJournal} */
  function readJournal() {
    try {
      return JSON.parse(localStorage.getItem(storageName) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  /**
   * Other tabs and other games have entries in it too. False if the browser will not keep it.
   * @param {(journal: FileJournal) => void} edit
   */
  function editJournal(edit) {
    try {
      const journal = readJournal();
      edit(journal);
      if (Object.keys(journal).length === 0) localStorage.removeItem(storageName);
      else localStorage.setItem(storageName, JSON.stringify(journal));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {[string, FileEntry][]} batch */
  function addToJournal(batch) {
    const size = batch.reduce((sum, [, entry]) => sum + (entry.bytes?.length ?? 0), 0);
    return size <= largestJournal && editJournal((journal) => {
      for (const [path, { version, bytes }] of batch) {
        journal[path] = { version, base64: bytes && toBase64(bytes) };
      }
    });
  }

  /**
   * One transaction, so that a finished game's save never goes without its score being kept.
   * @param {[string, FileEntry][]} batch
   * @returns {Promise<void>}
   */
  const addToDatabase = (batch) => new Promise((resolve, reject) => {
    if (!database) throw new Error("there is no database");
    const transaction = database.transaction("files", "readwrite", { durability: "strict" });
    for (const [path, entry] of batch) transaction.objectStore("files").put(entry, path);
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
  });

  /** Stores all that has changed, and what could not be stored before. */
  async function keep() {
    const news = entriesOf(changed);
    changed.clear();
    if (news.length > 0) otherTabs?.postMessage(news);

    const batch = entriesOf(pending);
    if (batch.length === 0) return;
    const inJournal = addToJournal(batch);
    try {
      await addToDatabase(batch);
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      for (const [path] of inJournal ? [] : news) lost.push({ path, full });
      return;
    }
    for (const [path, { version }] of batch) if (versionOf(path) === version) pending.delete(path);
    editJournal((journal) => {
      for (const [path, { version }] of batch) {
        if (journal[path]?.version <= version) delete journal[path];
      }
    });
  }

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  const resultOf = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  async function open() {
    otherTabs = new BroadcastChannel(storageName);
    otherTabs.onmessage = (/** @type {MessageEvent<[string, FileEntry][]>} */ message) => {
      for (const [path, entry] of message.data) adoptIfLater(path, entry);
    };
    // First, since another tab may move an entry from here to the database meanwhile.
    const journal = readJournal();

    const opening = indexedDB.open(storageName);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const opened = await resultOf(opening);
    const files = opened.transaction("files").objectStore("files");
    const [paths, stored] =
      await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
    paths.forEach((path, index) => adoptIfLater(String(path), stored[index]));

    for (const [path, { version, base64 }] of Object.entries(journal)) {
      adoptIfLater(path, { version, bytes: base64 === null ? null : fromBase64(base64) });
      pending.add(path);
    }
    // Only now: a game that has not seen its files must not write over them.
    database = opened;
    void keep();
  }

  if (inBrowser) {
    (Module.preRun ??= []).push(() => {
      addRunDependency("files");
      open()
        .catch((error) => console.warn(`entracte: the browser refuses storage: ${error}`))
        .then(() => removeRunDependency("files"));
    });
  }

  return {
    inBrowser,
    keep,
    writable: () => database !== null,
    /** @param {string} path */
    read: (path) => entries.get(path)?.bytes,
    /**
     * What follows `start` in the paths that begin with it.
     * @param {string} start
     */
    list: (start) => [...entries]
      .filter(([path, entry]) => entry.bytes && path.startsWith(start))
      .map(([path]) => path.slice(start.length)),
    /**
     * @param {string} path
     * @param {Uint8Array | null} bytes Null removes the file.
     */
    change(path, bytes) {
      entries.set(path, { version: Math.max(Date.now(), versionOf(path) + 1), bytes });
      pending.add(path);
      changed.add(path);
    },
    /** A change that neither the database nor the journal has taken. */
    takeLost: () => lost.shift(),
  };
})();
