// Keeps the page at the tournament's latest version, and says so when it cannot.
// The version comes by an event stream or, while that is silent, by polling.
"use strict";

{
  const TICK_MS = 250;
  const GRACE_MS = 2500; // For a stream that has just opened or broken.
  const SILENCE_MS = 20000; // The server repeats the version every 15 seconds.
  const RETRY_MS = 2000;
  const OVERDUE_MS = 3000;
  const TIMEOUT_MS = 5000;
  const CLICK_TIMEOUT_MS = 20000;
  const GLANCE_MS = 250;
  const LOOK_MS = 600;
  const RECHECK_MS = 4000;
  const HIDDEN_MS = 10000;
  const UNANSWERED = "The server has not answered. If the page does not show what you did, try again.";

  const page = () => document.getElementById("page");
  const here = () => location.pathname + location.search;
  const live = document.getElementById("live");

  let latest = null;

  // Learning the version

  let stream = null;
  let hasSpoken = false;
  let trustedUntil = 0;
  let reconnectAt = 0;
  let pollAt = 0;
  let pollWorks = false;

  function hear(version) {
    latest = version;
    document.querySelector(".notice-outage")?.remove();
    catchUp();
  }

  function disconnect() {
    stream?.close();
    stream = null;
  }

  function connect() {
    disconnect();
    // Browsers allow six connections to a server, so a hidden tab gives its own up.
    if (document.hidden || !page().dataset.events) {
      return;
    }
    hasSpoken = false;
    reconnectAt = Date.now() + SILENCE_MS;
    stream = new EventSource(page().dataset.events);
    stream.onmessage = ({ data }) => {
      hasSpoken = true;
      pollWorks = false;
      trustedUntil = reconnectAt = Date.now() + SILENCE_MS;
      hear(Number(data));
      signal();
    };
    stream.onerror = () => {
      const isRefused = stream.readyState === EventSource.CLOSED;
      trustedUntil = isRefused ? 0 : Math.min(trustedUntil, Date.now() + GRACE_MS);
      if (isRefused) {
        reconnectAt = Date.now() + RETRY_MS;
      }
    };
  }

  function startAfresh() {
    trustedUntil = Date.now() + GRACE_MS;
    connect();
  }

  async function poll() {
    pollAt = Infinity;
    try {
      const answer = await fetch(page().dataset.events.replace(/events$/, "version"), { signal: AbortSignal.timeout(TIMEOUT_MS) });
      const version = await answer.text();
      pollWorks = answer.ok && /^\d+$/.test(version);
      if (pollWorks) {
        hear(Number(version));
      } else if (answer.status === 404) {
        // The page itself knows whether there is a new link, or none.
        refresh();
      }
    } catch {
      pollWorks = false;
    }
    pollAt = Date.now() + RETRY_MS;
  }

  // Fetching the page

  const clicksSentAt = new Map();
  let refreshSentAt = 0;
  let refreshTimeout = TIMEOUT_MS;
  let failedAt = 0;
  let lookTimer = null;

  const isOverdue = (sentAt) => Date.now() - sentAt > OVERDUE_MS;
  const isBehind = () => Number(page().dataset.version) < latest;
  const awaitsClick = () => ![...clicksSentAt.values()].every(isOverdue);

  function refresh() {
    // A click's own answer will be the newer page, unless it hangs.
    if (!refreshSentAt && !awaitsClick()) {
      htmx.ajax("GET", here(), { source: live, target: "#page" }).catch(() => {});
    }
  }

  function catchUp() {
    if (isBehind() && Date.now() > failedAt + RETRY_MS) {
      refresh();
    }
  }

  // Odds, and news of whose links have been opened, come with no new version.
  function lookAgain() {
    clearTimeout(lookTimer);
    const pending = document.querySelector("[data-pending]");
    // They are not worth sweeping a form's errors away for.
    if (document.hidden || document.querySelector(".errorlist")) {
      return;
    }
    if (pending) {
      lookTimer = setTimeout(refresh, failedAt ? RETRY_MS : pending.hidden ? GLANCE_MS : LOOK_MS);
    } else if (document.querySelector("[data-recheck]")) {
      lookTimer = setTimeout(refresh, RECHECK_MS);
    }
  }

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.elt === live) {
      detail.timeout = refreshTimeout;
    } else if (!detail.elt.querySelector("[type='file']")?.files.length) {
      detail.timeout = CLICK_TIMEOUT_MS;
    }
  });

  document.addEventListener("htmx:beforeSend", ({ detail }) => {
    const sentAt = Date.now();
    const isRefresh = detail.elt === live;
    if (isRefresh) {
      refreshSentAt = sentAt;
    } else {
      clicksSentAt.set(detail.xhr, sentAt);
      // Heard on the request, since the button may have left the page by then.
      detail.xhr.addEventListener("timeout", () => notify(UNANSWERED, "error"));
    }
    detail.xhr.addEventListener("loadend", ({ target: xhr }) => {
      if (isRefresh) {
        refreshSentAt = 0;
        // A link that is only slow gets longer each time, and so gets there in the end.
        refreshTimeout = Math.min(Math.max(TIMEOUT_MS, 2 * (Date.now() - sentAt)), 12 * TIMEOUT_MS);
      }
      clicksSentAt.delete(xhr);
      failedAt = [200, 204, 422].includes(xhr.status) ? 0 : Date.now();
      catchUp();
      lookAgain();
    });
  });

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const { elt, path } = detail.requestConfig;
    const version = detail.serverResponse.match(/data-version="(\d+)"/)?.[1];
    // A click's own answer is on its way or has overtaken this refresh.
    if (elt === live && (awaitsClick() || path !== here() || version < Number(page().dataset.version))) {
      detail.shouldSwap = false;
    }
  });

  // Telling the reader

  function state() {
    if (isBehind() && (failedAt || (refreshSentAt && isOverdue(refreshSentAt)))) {
      return "lost";
    }
    if (Date.now() < trustedUntil) {
      return hasSpoken ? "live" : "";
    }
    return pollWorks ? "polling" : "lost";
  }

  function signal() {
    document.documentElement.dataset.signal = state();
  }

  function news() {
    return [...document.querySelectorAll("[data-news]")].map((item) => item.dataset.news).join(" ");
  }

  let told = news();

  // Not before the stage has shown it.
  function tell() {
    if (news() !== told && !document.documentElement.hasAttribute("data-suspense")) {
      live.textContent = told = news();
    }
  }

  document.addEventListener("stage:change", tell);
  document.addEventListener("htmx:afterSettle", () => {
    tell();
    if (page().dataset.icon) {
      document.querySelector("link[rel='icon']").href = page().dataset.icon;
    }
    if (!stream?.url.endsWith(page().dataset.events)) {
      startAfresh();
    }
  });

  setInterval(() => {
    if (!stream) {
      return;
    }
    if (Date.now() > trustedUntil && Date.now() > pollAt) {
      poll();
    }
    if (Date.now() > reconnectAt) {
      connect();
    }
    catchUp();
    signal();
  }, TICK_MS);

  // A player's hidden tab has no stream, but its title and icon must still show whose turn it is.
  setInterval(() => document.hidden && page().dataset.icon && poll(), HIDDEN_MS);

  document.addEventListener("visibilitychange", startAfresh);
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("pageshow", startAfresh);
  addEventListener("pageshow", lookAgain);
  addEventListener("online", startAfresh);
  addEventListener("pagehide", disconnect);
}
