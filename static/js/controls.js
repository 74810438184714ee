// Buttons and boxes that need the browser's help.
"use strict";

{
  document.addEventListener("click", ({ target }) => {
    for (const menu of document.querySelectorAll(".menu[open]")) {
      menu.open = menu.contains(target) && !target.closest("button");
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
}
