// Brings what matters into view, since a page that is morphed in keeps its scroll.
"use strict";

{
  // In a row that scrolls sideways, bring the current day or round into view.
  function revealCurrent() {
    for (const item of document.querySelectorAll(".chip[aria-current], .round.is-current")) {
      const row = item.closest(".chips, .tree");
      const [own, frame] = [item.getBoundingClientRect(), row.getBoundingClientRect()];
      if (own.left < frame.left || own.right > frame.right) {
        row.scrollLeft += own.right - frame.right + (frame.width - own.width) / 2;
      }
    }
  }

  addEventListener("load", revealCurrent);
  document.addEventListener("htmx:afterSettle", ({ detail }) => {
    const source = detail.requestConfig?.elt;
    if (source?.id === "live") {
      return;
    }
    revealCurrent();
    if (source?.matches(".rounds .chip")) {
      const figure = document.querySelector(".table-round, .figure.is-current");
      scrollBy(0, Math.max(0, figure.getBoundingClientRect().top - innerHeight / 2));
    }
    if (source?.id === "generate") {
      document.querySelector("h1").scrollIntoView({ block: "nearest" });
    }
    // Below this width the bout is above the bracket, not beside it.
    if (innerWidth < 900 && document.querySelector(".shows-bout")) {
      (document.querySelector(".prompt") ?? document.querySelector(".bout-head")).scrollIntoView({ block: "nearest" });
    }
  });
}
