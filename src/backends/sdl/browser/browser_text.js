// Typing and the clipboard. A browser gives input methods, pasted text and a phone's keyboard only
// to an element that can be edited, so an unseen one has the focus while the game takes text.

/* exported entracteText */
const entracteText = (() => {
  // A phone's keyboard reports Backspace only by deleting, so there is always something to delete.
  const filler = " ";
  const finished = -1;

  let listening = new AbortController();
  /** @type {HTMLInputElement | undefined} */
  let field;
  let clipboard = "";
  /** Set by the shortcut for Paste, on which the game asks for the clipboard itself. */
  let pastingByKey = false;

  function clear() {
    if (field) field.value = filler;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {number} platform
   */
  function listenToField(input, platform) {
    /**
     * @param {string} text
     * @param {number} cursor In code points, or `finished`.
     */
    const send = (text, cursor) => _entracte_on_text(platform, stringToNewUTF8(text), cursor);
    const typed = (end = input.value.length) => input.value.slice(filler.length, end);

    function finishTyping() {
      if (input.value === "") _entracte_on_screen_key(platform, false);
      else if (typed() !== "") send(typed(), finished);
      clear();
    }

    input.addEventListener("input", (event) => {
      const composing = event instanceof InputEvent && event.isComposing;
      if (composing) send(typed(), [...typed(input.selectionEnd ?? undefined)].length);
      else finishTyping();
    });
    input.addEventListener("compositionend", () => {
      send("", 0);
      finishTyping();
    });

    // SDL listens further up, and would type each letter again.
    input.addEventListener("keypress", (event) => event.stopPropagation());
    input.addEventListener("keydown", (event) => {
      // 229 marks a key that an input method has taken, such as the Enter that ends its word.
      if (event.isComposing || event.keyCode === 229) return event.stopPropagation();
      if (event.code === "" && (event.key === "Enter" || event.key === "Backspace")) {
        event.stopPropagation();
        event.preventDefault();
        _entracte_on_screen_key(platform, event.key === "Enter");
      }
      // These must not move the caret to before the filler, or select it.
      if (/^(Home|PageUp)$/.test(event.key) || (event.metaKey && event.key === "a")) {
        event.preventDefault();
      }
    });
  }

  /** @param {number} platform */
  function attach(platform) {
    listening = new AbortController();
    const options = { signal: listening.signal, capture: true };

    const input = field = document.createElement("input");
    input.hidden = true;
    // A smaller font makes an iPhone zoom in.
    input.style.cssText = "position:fixed;width:1px;padding:0;border:0;opacity:0;" +
      "font-size:16px;pointer-events:none";
    for (const name of ["autocomplete", "autocorrect", "autocapitalize"]) {
      input.setAttribute(name, "off");
    }
    input.spellcheck = false;
    input.enterKeyHint = "done";
    listenToField(input, platform);
    document.body.append(input);

    addEventListener("keydown", (event) => {
      pastingByKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v";
    }, options);
    addEventListener("paste", (event) => {
      clipboard = event.clipboardData?.getData("text/plain") ?? "";
      if (pastingByKey) event.preventDefault();
      pastingByKey = false;
    }, options);

    // A click takes the focus away. An iPhone shows its keyboard only for a focus given in a touch.
    addEventListener("mousedown", (event) => input.hidden || event.preventDefault(), options);
    addEventListener("pointerup", (event) => {
      if (input.hidden) return;
      if (event.pointerType === "touch") input.blur();
      input.focus();
    }, options);
  }

  return {
    attach,
    detach() {
      listening.abort();
      field?.remove();
      field = undefined;
    },
    /**
     * Takes the caret, beside which an input method lists its candidates.
     * @param {number} x
     * @param {number} y
     * @param {number} height
     */
    start(x, y, height) {
      if (!field) return;
      const canvas = document.getElementById("canvas")?.getBoundingClientRect() ?? { x: 0, y: 0 };
      Object.assign(field.style,
        { left: `${canvas.x + x}px`, top: `${canvas.y + y}px`, height: `${height}px` });
      if (!field.hidden) return;
      field.hidden = false;
      clear();
      field.focus();
    },
    stop() {
      if (!field) return;
      field.blur();
      field.hidden = true;
    },
    /** A page may read the clipboard only as the player pastes, so this is what was pasted last. */
    pasted: () => clipboard,
    /** @param {string} text */
    copy(text) {
      clipboard = text;
      // Unlike `navigator.clipboard`, this works in another site's frame, and without HTTPS.
      const fill = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      document.addEventListener("copy", fill);
      document.execCommand("copy");
      document.removeEventListener("copy", fill);
    },
  };
})();
