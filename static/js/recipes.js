// The recipe form: putting words into formulas, marking wrong boxes, and guarding unsaved work.
"use strict";

{
  let lastBox = null;
  let hadMistakes = false;
  let isUnsaved = false;
  let isSending = false;

  function refresh() {
    const wrong = new Set([...document.querySelectorAll("[data-wrong]")].map((line) => line.dataset.wrong));
    for (const box of document.querySelectorAll("#recipe [id]:is(input, select)")) {
      box.classList.toggle("is-wrong", wrong.has(box.id));
    }
    if (hadMistakes && !wrong.size) {
      document.getElementById("refusals")?.remove();
    }
    hadMistakes = wrong.size > 0;
    const words = [...document.getElementById("words").options];
    for (const menu of document.querySelectorAll("[data-words]")) {
      const known = words.filter((word) => word.dataset.scopes.split(" ").includes(menu.dataset.words));
      const offered = [...menu.options].slice(1);
      // A menu that is open would close if its options were replaced.
      if (known.length !== offered.length || known.some((word, n) => !word.isEqualNode(offered[n]))) {
        menu.replaceChildren(menu.options[0], ...known.map((word) => word.cloneNode(true)));
        menu.selectedIndex = 0;
      }
    }
  }

  function insert(box, word) {
    const place = box === lastBox ? box.selectionStart : box.value.length;
    const end = box === lastBox ? box.selectionEnd : place;
    const before = box.value.slice(0, place);
    const followsValue = /[\p{L}\d)]\s*$/u.test(before) && !/\b(and|or|not|if|else)\s*$/.test(before);
    const space = /[^\s(]$/.test(before) ? " " : "";
    box.setRangeText(`${space}${followsValue ? "+ " : ""}${word}`, place, end, "end");
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  document.addEventListener("focusin", ({ target }) => {
    lastBox = target.matches(".formula input") ? target : lastBox;
  });

  document.addEventListener("change", ({ target }) => {
    if (target.dataset.words && target.value) {
      const boxes = [...target.closest(".formula").querySelectorAll("input")];
      insert(boxes.includes(lastBox) ? lastBox : boxes.at(-1), target.value);
      target.selectedIndex = 0;
    }
  });

  document.addEventListener("input", ({ target }) => {
    isUnsaved ||= !target.closest("#trial");
    isSending = false;
  });
  document.addEventListener("submit", () => (isSending = true));
  window.addEventListener("beforeunload", (event) => {
    if (isUnsaved && !isSending) {
      event.preventDefault();
    }
    isSending = false;
  });

  document.addEventListener("htmx:afterSettle", refresh);
  refresh();
  // A browser ignores `autofocus` when the address has a fragment.
  addEventListener("load", () => document.querySelector("[autofocus]")?.focus());
}
