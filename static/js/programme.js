// Moving things on the Programme: by dragging, or by picking one up and choosing a place with the keys.
"use strict";

{
  const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
  const MARKS = ["lands-on", "lands-before", "lands-first", "lands-last"];
  let dragged = null;
  let lastHandle = "";

  // A round or a bout goes to a day. Anything else goes before the next bout below the pointer.
  function landing({ target, clientY }) {
    const day = dragged && target.closest?.("[data-day]");
    if (!day) {
      return null;
    }
    const number = day.dataset.day;
    if (!dragged.querySelector(".tile-scene, .tile-contest")) {
      return day.contains(dragged) ? null : [day, "lands-on", { day: number }];
    }
    const isBelow = (item) => clientY < item.getBoundingClientRect().bottom - item.offsetHeight / 2;
    if (clientY < day.querySelector("header").getBoundingClientRect().bottom + 24) {
      return [day, "lands-first", { when: `start-${number}` }];
    }
    const bout = [...day.querySelectorAll("[data-place]")].find(isBelow);
    return bout ? [bout, "lands-before", { when: bout.dataset.place }] : [day, "lands-last", { when: `evening-${number}` }];
  }

  function unmark() {
    document.querySelectorAll("[class*='lands-']").forEach((item) => item.classList.remove(...MARKS));
  }

  document.addEventListener("dragstart", ({ target, dataTransfer }) => {
    dragged = target.closest?.("[data-move]");
    if (dragged) {
      dataTransfer.effectAllowed = "move";
      dataTransfer.setData("text/x-tiltyard", "");
    }
  });

  for (const type of ["dragenter", "dragover"]) {
    document.addEventListener(type, (event) => {
      const [item, mark] = landing(event) ?? [];
      unmark();
      if (item) {
        event.preventDefault();
        item.classList.add(mark);
      }
    });
  }

  document.addEventListener("drop", (event) => {
    const [, , values] = landing(event) ?? [];
    if (values) {
      event.preventDefault();
      htmx.ajax("POST", dragged.dataset.move, { source: "#carry", target: "#page", values });
    }
  });

  document.addEventListener("dragend", () => {
    dragged = null;
    unmark();
  });

  document.addEventListener("keydown", (event) => {
    const landings = [...document.querySelectorAll(".landing")];
    if (event.key === "Escape") {
      document.getElementById("put-down")?.click();
    } else if (event.key in STEPS && landings.includes(event.target)) {
      event.preventDefault();
      landings.at((landings.indexOf(event.target) + STEPS[event.key]) % landings.length).focus();
    }
  });

  // The focus goes to the nearest place when something is picked up, and back to it afterwards.
  document.addEventListener("htmx:afterSettle", ({ detail }) => {
    if (detail.requestConfig?.elt.id === "live") {
      return;
    }
    const handle = document.querySelector(".handle.is-carried");
    if (handle) {
      const landings = [...document.querySelectorAll(".landing")];
      const follows = (item) => handle.compareDocumentPosition(item) & Node.DOCUMENT_POSITION_FOLLOWING;
      (landings.find(follows) ?? landings.at(-1))?.focus();
      lastHandle = handle.id.replace(/\d+$/, "");
    } else if (lastHandle) {
      document.querySelector(`[id^='${lastHandle}']`)?.focus();
      lastHandle = "";
    }
  });
}
