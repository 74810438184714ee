// The big screen has no scroll bars, so words are shrunk to fit. Night shows only as it falls.
"use strict";

{
  const SMALLEST = 0.56;
  const NIGHT_MS = 12000;
  const PAGE_MS = 25000;
  const marks = document.documentElement;

  const overflows = (box) => box.scrollHeight > box.clientHeight + 2;

  function fit() {
    for (const box of document.querySelectorAll("[data-fit]")) {
      let scale = 1;
      do {
        box.style.setProperty("--fit", scale);
        scale -= 0.04;
      } while (overflows(box) && scale > (box.dataset.fit || SMALLEST) - 0.01);
    }
  }

  // A scene that is too long even so turns its own pages, and then begins again.
  setInterval(() => {
    const words = document.querySelector(".tale-words");
    if (words && overflows(words) && !words.matches(":focus")) {
      const isAtTheEnd = words.scrollTop + words.clientHeight >= words.scrollHeight - 2;
      words.scrollTo(0, isAtTheEnd ? 0 : words.scrollTop + 0.8 * words.clientHeight);
    }
  }, PAGE_MS);

  const latestAction = () => Number(document.getElementById("stage").dataset.action);
  const today = () => Number(document.querySelector("[data-today]")?.dataset.today);
  let seen = { action: latestAction(), day: today() };
  let dawn = null;

  function watchForNight() {
    if (!marks.hasAttribute("data-staged")) {
      if (today() > seen.day && latestAction() > seen.action) {
        marks.dataset.night = "";
        clearTimeout(dawn);
        dawn = setTimeout(() => delete marks.dataset.night, NIGHT_MS);
      } else if (latestAction() < seen.action) {
        delete marks.dataset.night;
      }
      seen = { action: latestAction(), day: today() };
    }
  }

  addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
  document.addEventListener("stage:change", fit);
  document.addEventListener("stage:change", watchForNight);
  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-full-screen]")) {
      marks.requestFullscreen?.();
    }
  });
}
