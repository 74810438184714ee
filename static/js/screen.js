// The big screen has no scroll bars, so what is on it is scaled to fit.
"use strict";

{
  function fit() {
    const content = document.querySelector("[data-fit]");
    if (content) {
      content.style.zoom = 1;
      const frame = content.parentElement;
      const across = (frame.clientWidth - 48) / content.offsetWidth;
      content.style.zoom = Math.min(across, (frame.clientHeight - 48) / content.offsetHeight, 2.5);
    }
  }

  addEventListener("load", fit);
  addEventListener("resize", fit);
  document.fonts.ready.then(fit);
  document.addEventListener("htmx:afterSwap", fit);
  document.addEventListener("htmx:afterSettle", fit);
  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-full-screen]")) {
      document.documentElement.requestFullscreen?.();
    }
  });
}
