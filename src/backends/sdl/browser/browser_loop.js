// Calls `main`, and then the game's frames. The page hears of them through `Module.onFirstFrame`
// and `Module.onGameEnded`.

/* exported entracteLoop */
const entracteLoop = (() => {
  /** The address of the C++ side, or 0 while no game runs. */
  let loop = 0;
  let drawn = false;

  /**
   * @param {number} status
   * @param {unknown} [error]
   */
  function ended(status, error) {
    loop = 0;
    Module.onGameEnded?.(status, error);
  }

  /**
   * After a crash the game's memory cannot be trusted, so nothing more is saved.
   * @param {unknown} error
   */
  function crashed(error) {
    console.error(error);
    entracteWindow.detach();
    entracteText.detach();
    ended(1, error);
  }

  /** @param {boolean} last */
  function runFrame(last) {
    try {
      if (loop) _entracte_on_frame(loop, last);
    } catch (error) {
      crashed(error);
    }
  }

  function onAnimationFrame() {
    runFrame(false);
    if (!loop) return;
    if (!drawn) Module.onFirstFrame?.();
    drawn = true;
    requestAnimationFrame(onAnimationFrame);
  }

  function runMain() {
    try {
      const status = callMain(Module.arguments ?? []);
      // A game with a main loop of its own goes on after this.
      if (status !== undefined && !MainLoop.func) ended(status);
      else Module.onFirstFrame?.();
    } catch (error) {
      // `sdl::run` leaves `main` by a trap, once it has started the loop.
      if (!loop) crashed(error);
    }
  }

  if (typeof document !== "undefined" && !Module.noInitialRun) {
    Module.noInitialRun = true;
    (Module.postRun ??= []).push(runMain);
  }

  return {
    ended,
    /** @param {number} address */
    start(address) {
      loop = address;
      requestAnimationFrame(onAnimationFrame);
    },
    /** Ends the game now: states exit, and files are written. */
    finish: () => runFrame(true),
  };
})();
