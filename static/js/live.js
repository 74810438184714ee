// Keeps the page at the tournament's latest version, and shows when the server is out of reach.
"use strict";

{
  const GRACE_MS = 2500;
  const SILENCE_MS = 40000; // The server repeats the version every 15 seconds.
  const RETRY_MS = 2000;
  const GLANCE_MS = 250;
  const LOOK_MS = 600;

  const page = () => document.getElementById("page");
  const live = document.getElementById("live");
  let stream = null;
  let latest = null;
  let requests = 0;
  let failedAt = 0;
  let lostTimer = null;
  let silenceTimer = null;
  let retryTimer = null;
  let heraldTimer = null;

  function signal(state) {
    document.documentElement.dataset.signal = state;
  }

  function refresh() {
    htmx.ajax("GET", location.pathname + location.search, { source: live, target: "#page" }).catch(() => {});
  }

  function catchUp() {
    const shown = page().dataset.version;
    if (requests || latest === null || shown === undefined || Number(shown) >= latest) {
      return;
    }
    const wait = failedAt + RETRY_MS - Date.now();
    if (wait > 0) {
      setTimeout(catchUp, wait);
    } else {
      refresh();
    }
  }

  // Odds and forecasts are never waited for: a page that lacks them says so, and is fetched again.
  function awaitHerald() {
    clearTimeout(heraldTimer);
    const pending = document.querySelector("[data-pending]");
    // They are not worth sweeping a form's errors away for.
    if (pending && !document.hidden && !document.querySelector(".errorlist")) {
      const patience = pending.hidden ? GLANCE_MS : LOOK_MS;
      heraldTimer = setTimeout(() => requests || refresh(), failedAt ? RETRY_MS : patience);
    }
  }

  function disconnect() {
    clearTimeout(silenceTimer);
    clearTimeout(retryTimer);
    stream?.close();
    stream = null;
  }

  function connect() {
    disconnect();
    // Browsers allow six connections to a server, so a hidden tab gives its own up.
    if (document.hidden || !page().dataset.events) {
      return;
    }
    stream = new EventSource(page().dataset.events);
    stream.onmessage = ({ data }) => {
      lostTimer = clearTimeout(lostTimer);
      clearTimeout(silenceTimer);
      silenceTimer = setTimeout(() => (signal("lost"), connect()), SILENCE_MS);
      signal("live");
      document.querySelector(".notice-outage")?.remove();
      latest = Number(data);
      catchUp();
    };
    stream.onerror = () => {
      lostTimer ??= setTimeout(() => signal("lost"), GRACE_MS);
      if (stream.readyState === EventSource.CLOSED) {
        // Refused outright: the page itself knows whether there is a new link, or none.
        refresh();
        retryTimer = setTimeout(connect, RETRY_MS);
      }
    };
  }

  function news() {
    return [...document.querySelectorAll("[data-news]")].map((item) => item.dataset.news).join(" ");
  }

  let told = news();

  document.addEventListener("htmx:beforeSend", () => requests++);
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    requests = Math.max(0, requests - 1);
    failedAt = detail.successful ? 0 : Date.now();
    setTimeout(catchUp);
    setTimeout(awaitHerald);
  });
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    // A click's own answer is on its way or has overtaken this refresh.
    const version = detail.serverResponse.match(/data-version="(\d+)"/)?.[1];
    if (detail.requestConfig.elt === live && (requests > 1 || version < Number(page().dataset.version))) {
      detail.shouldSwap = false;
    }
  });
  document.addEventListener("htmx:afterSettle", () => {
    if (news() !== told) {
      live.textContent = told = news();
    }
    if (!stream?.url.endsWith(page().dataset.events)) {
      connect();
    }
  });
  document.addEventListener("visibilitychange", connect);
  document.addEventListener("visibilitychange", awaitHerald);
  addEventListener("pageshow", awaitHerald);
  addEventListener("online", connect);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", connect);
}
