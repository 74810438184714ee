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
  let isUnanswered = false;
  let typedDice = false;
  let byKeyboard = false;

  // Choosing a radio button changes the others of its name too.
  document.addEventListener("input", ({ target }) => {
    const fields = target.type === "radio" ? [...target.form.elements] : [target];
    fields.filter((field) => field.name === target.name).forEach((field) => touched.add(field));
  });

  document.addEventListener("keydown", () => (byKeyboard = true));
  document.addEventListener("pointerdown", () => (byKeyboard = false));
  document.addEventListener("htmx:beforeSend", ({ detail }) => (isUnanswered ||= detail.requestConfig.verb === "post"));

  // A new page must not disturb what the reader is in the middle of.
  Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, node, change) => {
    if (name === "open") {
      return !isLive && change !== "remove";
    }
    // The server knows a repeated press by this token, so it stays until the first has its answer.
    if (node.name === "csrfmiddlewaretoken") {
      return !isUnanswered;
    }
    return !(TYPED.has(name) && touched.has(node.closest("select") ?? node));
  };

  // The last odds stay up for the moment that the next ones take.
  Idiomorph.defaults.callbacks.beforeNodeMorphed = (_old, fresh) => !fresh.matches?.(".odds.is-pending");

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const source = detail.requestConfig.elt;
    isLive = source.id === "live";
    if (isLive || !detail.shouldSwap) {
      return;
    }
    isUnanswered = false;
    typedDice = document.activeElement.matches(".table-dice");
    if (detail.xhr.status === 200) {
      // Only what was sent is done with, or all of it when a link leads elsewhere.
      const sent = source.closest("form") ?? document;
      sent.querySelectorAll("input, select, textarea").forEach((field) => touched.delete(field));
    }
  });

  // Morphed into a plain link or form, an element would keep htmx's listener, and its old address.
  const wired = new WeakSet();
  const isBoosted = (node) => node.matches("a, form") && node.closest("[hx-boost]")?.getAttribute("hx-boost") === "true";
  const sendsByHtmx = (node) => node.matches("[hx-post], [hx-get]") || isBoosted(node);
  document.addEventListener("htmx:afterProcessNode", ({ detail }) => sendsByHtmx(detail.elt) && wired.add(detail.elt));
  document.addEventListener("htmx:afterSwap", () => {
    for (const node of document.querySelectorAll("a, form, button")) {
      if (wired.has(node) && !sendsByHtmx(node)) {
        const plain = node.cloneNode();
        plain.append(...node.childNodes);
        node.replaceWith(plain);
      }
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
