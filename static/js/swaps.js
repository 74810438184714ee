// How htmx puts the server's answer on the page. Every answer is a whole page, morphed into this one.
"use strict";

htmx.config.historyCacheSize = 0;
htmx.config.refreshOnHistoryMiss = true;
// A 422 is a form with its errors in place.
htmx.config.responseHandling.unshift({ code: "422", swap: true });

function notify(text, level = "success") {
  const notice = Object.assign(document.createElement("p"), {
    className: `notice notice-${level}`,
    textContent: text,
  });
  document.getElementById("notices").replaceChildren(notice);
}

{
  const TYPED = new Set(["value", "checked", "selected"]);
  const touched = new WeakSet();
  let isLive = false;
  let keepsTyping = false;
  let typedDice = false;
  let byKeyboard = false;

  document.addEventListener("input", (event) => touched.add(event.target));

  document.addEventListener("keydown", () => (byKeyboard = true));
  document.addEventListener("pointerdown", () => (byKeyboard = false));

  // Each box has a form of its own, but dice typed in any of them count.
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    for (const box of detail.elt.closest(".prompt")?.querySelectorAll(".table-dice") ?? []) {
      detail.parameters[box.id] = box.value;
    }
  });

  // A refresh that the reader did not ask for must not disturb what they are in the middle of.
  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, node) => {
    if (!keepsTyping) {
      return true;
    }
    return !(isLive && name === "open") && !(TYPED.has(name) && touched.has(node.closest("select") ?? node));
  };

  // The last odds stay up for the moment that the next ones take.
  Idiomorph.defaults.callbacks.beforeNodeMorphed = (_old, fresh) => !fresh.matches?.(".odds.is-pending");

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    isLive = detail.requestConfig.elt.id === "live";
    keepsTyping = isLive || detail.xhr.status === 422;
    if (!isLive) {
      typedDice = document.activeElement.matches(".table-dice");
    }
    if (!isLive && detail.xhr.status === 200) {
      document.querySelectorAll("input, select, textarea").forEach((field) => touched.delete(field));
    }
  });

  document.addEventListener("htmx:afterSettle", () => {
    if (isLive) {
      return;
    }
    const wrong = document.querySelector("[aria-invalid='true']");
    const nextBox = typedDice ? document.querySelector(".table-dice") : null;
    const isAdrift = byKeyboard && document.activeElement === document.body;
    (wrong ?? nextBox ?? (isAdrift ? document.querySelector("#next, [data-next]") : null))?.focus();
  });

  document.addEventListener("htmx:sendError", ({ detail }) => {
    if (detail.elt.id !== "live") {
      notify("The server did not answer. Check that it is running, then try again.", "error notice-outage");
    }
  });

  document.addEventListener("htmx:responseError", ({ detail }) => {
    if (detail.xhr.status === 404) {
      // The link has been replaced, or what this page showed is gone.
      location.reload();
    } else if (detail.elt.id !== "live") {
      notify("That did not go through. Reload the page and try again.", "error");
    }
  });
}
