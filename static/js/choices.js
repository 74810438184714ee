// A secret choice on a phone: rule out what cannot go together, and say what is about to be sent.
"use strict";

{
  let asked = "";

  function refresh(form) {
    const leader = form.querySelector("[data-allows]:checked");
    for (const radio of leader?.closest("fieldset").nextElementSibling.querySelectorAll("input") ?? []) {
      radio.disabled = !leader.dataset.allows.split(" ").includes(radio.value);
      radio.checked &&= !radio.disabled;
    }
    const labels = [...form.querySelectorAll(":checked")].map(({ dataset }, n) => (n ? dataset.label.toLowerCase() : dataset.label));
    form.querySelector("[data-picked]").textContent = labels.join(", ");
  }

  function refreshAll() {
    const forms = [...document.querySelectorAll(".pickers")];
    forms.forEach(refresh);
    // Once both are in, what came of it is at the top, far above the button.
    const now = forms.map((form) => form.id).join();
    const outcome = document.querySelector(".small-stage.is-held, .my-knight .bout");
    if (asked && asked !== now && outcome?.getBoundingClientRect().top < 0) {
      outcome.scrollIntoView();
    }
    asked = now;
  }

  for (const type of ["DOMContentLoaded", "change", "htmx:afterSwap", "htmx:afterSettle"]) {
    document.addEventListener(type, refreshAll);
  }
}
