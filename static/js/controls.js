// The keyboard, and buttons that need the browser's help.
"use strict";

{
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

  document.addEventListener("click", ({ target }) => {
    if (!target.closest(".menu")) {
      document.querySelector(".menu[open]")?.removeAttribute("open");
    }
    const { copy, print, tickAll } = target.closest("button")?.dataset ?? {};
    if (copy !== undefined) {
      copyText(copy);
    } else if (print !== undefined) {
      window.print();
    } else if (tickAll) {
      const boxes = [...document.getElementsByName(tickAll)];
      const wanted = !boxes.every((box) => box.checked);
      boxes.filter((box) => box.checked !== wanted).forEach((box) => box.click());
    }
  });

  // The clipboard API is missing on a plain-HTTP LAN address, where the old way still works.
  async function copyText(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const focused = document.activeElement;
      const holder = Object.assign(document.createElement("textarea"), { value: text, className: "hidden", readOnly: true });
      document.getElementById("notices").append(holder);
      holder.select();
      const copied = document.execCommand("copy");
      holder.remove();
      focused.focus();
      if (!copied) {
        return notify("This browser would not copy it. Select the text and copy it by hand.", "error");
      }
    }
    notify("Copied.");
  }

  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      const form = event.target.closest?.("[data-drop]");
      if (!form || !event.dataTransfer.types.includes("Files")) {
        return;
      }
      event.preventDefault();
      form.classList.toggle("is-dropping", type === "dragover");
      if (type === "drop") {
        form.querySelector("[type='file']").files = event.dataTransfer.files;
        form.requestSubmit();
      }
    });
  }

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
    if (detail.requestConfig?.elt.id !== "live") {
      revealCurrent();
      if (detail.requestConfig?.elt.matches(".rounds .chip")) {
        const figure = document.querySelector(".table-round, .figure.is-current");
        scrollBy(0, Math.max(0, figure.getBoundingClientRect().top - innerHeight / 2));
      }
      if (detail.requestConfig?.elt.id === "generate") {
        document.querySelector("h1").scrollIntoView({ block: "nearest" });
      }
      if (document.querySelector(".shows-bout") && !document.querySelector(".lists-bracket").offsetParent) {
        document.querySelector(".prompt, .bout-head")?.scrollIntoView({ block: "nearest" });
      }
    }
  });
}
