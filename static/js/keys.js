// Space or Enter does the next thing, Ctrl+Z undoes, with Shift it redoes, and Escape closes the menu.
"use strict";

{
  function goOn(event) {
    if (event.repeat && event.target.matches("button, .table-dice")) {
      return event.preventDefault();
    }
    // Enter in a box would press its form's first button.
    if (event.key === "Enter" && event.target.matches("[data-destructive] :is(input, select)")) {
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
  }

  function undo(event) {
    const button = document.querySelector(event.shiftKey ? "#redo button" : "#undo button");
    // In a box, the key belongs to what has been typed there.
    const isTyping = event.target.matches("input, textarea") && !event.target.matches(".table-dice:placeholder-shown");
    if (button && !isTyping && !event.repeat) {
      event.preventDefault();
      button.click();
    }
  }

  document.addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.key === "Escape") {
      document.querySelector(".menu[open]")?.removeAttribute("open");
    } else if (isCommand && event.key?.toLowerCase() === "z") {
      undo(event);
    } else if ([" ", "Enter"].includes(event.key) && !(isCommand || event.altKey || event.shiftKey)) {
      goOn(event);
    }
  });
}
