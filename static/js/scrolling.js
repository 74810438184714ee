// Brings what matters into view, since a page that is morphed in keeps its scroll.
"use strict";

{
  // Each of these is brought into the view of the box that scrolls around it, and no further.
  const SIDEWAYS = { ".chips": "[aria-current]", ".tree, #bracket": ".lane.is-current", ".order ol": ".tile:not(.is-done)" };

  function revealCurrent() {
    for (const [rows, current] of Object.entries(SIDEWAYS)) {
      for (const row of document.querySelectorAll(rows)) {
        const [own, frame] = [row.querySelector(current)?.getBoundingClientRect(), row.getBoundingClientRect()];
        if (own && (own.left < frame.left || own.right > frame.right)) {
          row.scrollLeft += own.right - frame.right + (frame.width - own.width) / 2;
        }
      }
    }
    const pane = document.getElementById("bracket");
    const shown = pane?.querySelector(".scene, .champion, .match.is-shown")?.getBoundingClientRect();
    const frame = pane?.getBoundingClientRect();
    if (shown && (shown.top < frame.top || shown.bottom > frame.bottom)) {
      pane.scrollTop += shown.top - frame.top - Math.max(0, frame.height - shown.height) / 2;
    }
  }

  // A player may have scrolled past the place where their turn then appears.
  const ownPrompt = () => document.querySelector(".page-mine .prompt:has(button)");
  let wasAsked = Boolean(ownPrompt());

  function revealTurn() {
    const prompt = ownPrompt();
    if (!wasAsked && prompt?.getBoundingClientRect().top < 0) {
      scrollTo(0, 0);
    }
    wasAsked = Boolean(prompt);
  }

  addEventListener("load", revealCurrent);
  document.addEventListener("htmx:afterSettle", ({ detail }) => {
    const source = detail.requestConfig?.elt;
    revealTurn();
    if (source?.id === "live") {
      return;
    }
    revealCurrent();
    if (source?.id === "generate") {
      document.querySelector("h1").scrollIntoView({ block: "nearest" });
    }
    // Below this width a bout has the page to itself.
    if (innerWidth < 900 && document.querySelector(".shows-bout")) {
      scrollTo(0, 0);
      [".sentences", ".prompt", ".bout-head"].map((part) => document.querySelector(part)).find(Boolean).scrollIntoView({ block: "nearest" });
    }
  });
}
