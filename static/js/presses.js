// One press does one thing, and means what the page showed when it was made.
"use strict";

{
  const pressed = new WeakMap();

  // On a fast server, the second half of a double click would land on the next step.
  document.addEventListener(
    "click",
    (event) => {
      const button = event.target.closest("button");
      if (!button) {
        return;
      }
      if (event.detail > 1 || (button.dataset.confirm && !confirm(button.dataset.confirm))) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.detail) {
        // Clicked, not keyed: leave Space free to do the next thing.
        button.blur();
      }
    },
    true,
  );

  // On a slow link a press waits its turn, and htmx would read the form only then, from a newer page.
  document.addEventListener("htmx:confirm", ({ detail }) => {
    // Where each press builds on the last, such as adding a row, the newer page is the one meant.
    if (!detail.triggeringEvent || pressed.has(detail.triggeringEvent) || detail.elt.closest("[data-builds-up]")) {
      return;
    }
    const values = htmx.values(detail.elt, detail.verb);
    // Each box has a form of its own, but dice and choices entered in any of them count.
    for (const box of detail.elt.closest(".prompt")?.querySelectorAll(".table-dice, .table-choice") ?? []) {
      values[box.id] = box.value;
    }
    pressed.set(detail.triggeringEvent, values);
  });

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters = pressed.get(detail.triggeringEvent) ?? detail.parameters;
  });
}
