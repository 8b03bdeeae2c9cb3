// The page as the game's window: hiding and closing, the focus, fullscreen and the browser's keys.

/* exported entracteWindow */
const entracteWindow = (() => {
  let listening = new AbortController();
  /** What the game has asked of fullscreen, until the browser has answered. @type {boolean | null} */
  let wantsFullscreen = null;
  let captured = false;

  const isFullscreen = () => wantsFullscreen ?? Boolean(document.fullscreenElement);

  /**
   * SDL would keep every key from the browser. The game still hears of these.
   * @param {KeyboardEvent} event
   */
  function isForBrowser(event) {
    if (event.key === "F11" || event.key === "F12") return true;
    // With the mouse captured, Ctrl and R are more likely to crouch and reload.
    return (event.ctrlKey || event.metaKey) && !captured && /^[rlv]$/i.test(event.key);
  }

  /** @param {number} platform */
  function attach(platform) {
    listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const sound = () => Module.SDL3?.audioContext;

    function close() {
      _entracte_on_closing(platform);
      entracteLoop.finish();
    }
    addEventListener("pagehide", close, options);
    // The browser may keep a page that was left, and bring it back. Its game has ended by then.
    addEventListener("pageshow", (event) => event.persisted && location.reload());

    // A phone drops a hidden page with no further event, so this saves too.
    let hidden = false;
    document.addEventListener("visibilitychange", () => {
      if (hidden === document.hidden) return;
      hidden = document.hidden;
      void (hidden ? sound()?.suspend() : sound()?.resume());
      _entracte_on_hidden(platform, hidden);
    }, options);

    const canvas = document.getElementById("canvas");
    canvas?.addEventListener("webglcontextlost", () => {
      close();
      entracteLoop.ended(1, "The browser has taken the graphics away from the game.");
    }, options);
    canvas?.addEventListener("contextmenu", (event) => event.preventDefault(), options);

    document.addEventListener("pointerlockchange", () => {
      if (captured && !document.pointerLockElement) _entracte_on_mouse_freed(platform);
    }, options);

    addEventListener("keydown", (event) => {
      if (isForBrowser(event)) event.preventDefault = () => {};
    }, options);

    // In a frame, a touch does not bring the focus. Safari starts sound only from such an event.
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, () => {
        if (!document.hasFocus()) focus();
        if (sound()?.state !== "running") void sound()?.resume();
      }, options);
    }
    focus();
  }

  /** @param {boolean} on */
  async function setFullscreen(on) {
    if (on === isFullscreen() || !document.fullscreenEnabled) return;
    wantsFullscreen = on;
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch (error) {
      // It is granted only just after the player has pressed something.
      console.warn(`entracte: the browser refuses fullscreen: ${error}`);
    }
    wantsFullscreen = null;
  }

  return {
    attach,
    detach: () => listening.abort(),
    isFullscreen,
    setFullscreen,
    /** @param {boolean} on */
    setCaptured(on) {
      captured = on;
    },
  };
})();
