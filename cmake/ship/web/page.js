// Downloads the game and starts it, and tells the player if that fails or the game ends.

/** @typedef {{url: string, size: number}} Download */

/** @type {EmscriptenModule} */
var Module = {};

(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  /** @type {{script: string, code: Download, assets: Download | null}} */
  const downloads = JSON.parse(element("downloads").textContent ?? "");

  /** The last lines that the game has written to stderr. @type {string[]} */
  let errors = [];
  let started = false;

  /**
   * @param {string} message
   * @param {string} [details]
   */
  function tell(message, details = "") {
    element("message").textContent = message;
    element("details").textContent = details;
    for (const id of ["cover", "message", "details", "again"]) element(id).hidden = false;
    progress.hidden = true;
    document.exitPointerLock?.();
  }

  /**
   * It counts bytes as they are unpacked, since a server may compress them.
   * @param {string} url
   * @param {(count: number) => void} [onBytes]
   */
  async function download(url, onBytes) {
    const name = url.split("?")[0];
    const response = await fetch(url).catch(() => {
      throw new Error(`${name} did not arrive. Check the connection.`);
    });
    if (!response.ok || !response.body) {
      throw new Error(`The server answered ${response.status} for ${name}.`);
    }
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, out) {
        onBytes?.(chunk.length);
        out.enqueue(chunk);
      },
    }));
    // Not every server knows this type, without which the code cannot be compiled as it comes.
    return new Response(counted, { headers: { "Content-Type": "application/wasm" } });
  }

  /** The game's flags, as in `index.html?--seed=7&--record=run.rec`. Sites add other words. */
  function flagsInAddress() {
    return [...new URLSearchParams(location.search)].filter(([name]) => name.startsWith("--"));
  }

  /**
   * Fetches what `--replay` and `--script` name from beside the page.
   * @param {[string, string][]} flags
   */
  function downloadNamedFiles(flags) {
    const named = flags.filter(([flag]) => flag === "--replay" || flag === "--script");
    return Promise.all(named.map(async ([flag, name]) => {
      if (!/^\w[\w.-]*$/.test(name)) throw new Error(`${flag} takes a file beside this page.`);
      return { name, bytes: new Uint8Array(await (await download(name)).arrayBuffer()) };
    }));
  }

  /** @param {string} name */
  function offerRecording(name) {
    const button = element("recording");
    button.hidden = false;
    button.onclick = () => {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([Module.FS?.readFile(name) ?? ""]));
      link.download = name;
      link.click();
      button.blur();
    };
  }

  /** @param {string} url */
  const runScript = (url) => new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = url;
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${url.split("?")[0]} did not arrive.`));
    document.body.append(script);
  });

  async function start() {
    if (location.protocol === "file:") {
      throw new Error("A browser runs it only from a web server. To try it here, run " +
        "“python3 -m http.server” in its folder, and open http://localhost:8000.");
    }
    if (typeof WebAssembly === "undefined" || !("Exception" in WebAssembly)) {
      throw new Error("It needs WebAssembly with exceptions. Try a newer browser.");
    }

    const { script, code, assets } = downloads;
    progress.max = code.size + (assets?.size ?? 0);
    const count = (/** @type {number} */ bytes) => (progress.value += bytes);
    const flags = flagsInAddress();
    const [compiled, assetBytes, namedFiles] = await Promise.all([
      WebAssembly.compileStreaming(download(code.url, count)),
      assets && download(assets.url, count).then((response) => response.arrayBuffer()),
      downloadNamedFiles(flags),
    ]);

    Module = {
      canvas: element("canvas"),
      arguments: flags.flatMap(([name, value]) => (value === "" ? [name] : [name, value])),
      getPreloadedPackage: () => assetBytes,
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => receive(instance, compiled))
          .catch(fail);
        return {};
      },
      preRun: [() => namedFiles.forEach(({ name, bytes }) => Module.FS?.writeFile(name, bytes))],
      printErr(line) {
        console.warn(line);
        errors = [...errors.slice(-4), line.replace(/^entracte: /, "")];
      },
      onAbort: fail,
      onFirstFrame() {
        started = true;
        errors = [];
        element("cover").hidden = true;
        const recording = new Map(flags).get("--record");
        if (recording) offerRecording(recording);
      },
      onGameEnded(status, error) {
        document.body.dataset.status = String(status);
        if (status === 0) tell("The game has ended.");
        else fail(error);
      },
    };
    await runScript(script);
  }

  /** @param {unknown} error */
  function fail(error) {
    // An exception of C++ has no words for JavaScript. The game has printed them.
    const cause = error instanceof Error ? error.message : typeof error === "string" ? error : "";
    tell(started ? "The game has stopped." : "The game could not start.",
      [...errors, cause].join("\n").trim());
  }

  element("again").onclick = () => location.reload();
  start().catch(fail);
})();
