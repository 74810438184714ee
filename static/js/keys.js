// Space or Enter does the next thing, and Escape closes the menu.
"use strict";

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    document.querySelector(".menu[open]")?.removeAttribute("open");
  }
  if (![" ", "Enter"].includes(event.key) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  if (event.repeat && event.target.matches("button, .table-dice")) {
    return event.preventDefault();
  }
  const next = document.querySelector("#next, [data-next]");
  const isFree = !event.target.closest("a, button, input, select, summary, textarea");
  // Space does nothing useful on a link, and a link keeps the focus after it is clicked.
  if (next && (isFree || (event.key === " " && event.target.matches("a")))) {
    event.preventDefault();
    if (!event.repeat) {
      next.click();
    }
  }
});
