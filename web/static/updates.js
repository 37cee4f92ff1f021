// Installs the service worker, notices new versions, and lets one in only while no tab is in a game.

/** A tab that is in a game holds a share of this lock. */
const LOCK = `tilefair ${new URL(".", location.href)}`;
const CHECK_MILLIS = 30 * 60 * 1000;

const isBusy = () => document.body.hasAttribute("data-busy");

let hasBegun = false;

/** Only the first call does anything. */
export async function keepUpToDate() {
  if (hasBegun) return;
  hasBegun = true;
  // Plain HTTP, a sandboxed frame or a private window may offer neither, and the games then run as an ordinary page.
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const keepLanguage = () => {
    const language = document.documentElement.lang;
    for (const worker of [registration.installing, registration.waiting, registration.active]) worker?.postMessage({ language });
  };
  new MutationObserver(keepLanguage).observe(document.documentElement, { attributeFilter: ["lang"] });
  registration.addEventListener("updatefound", keepLanguage);
  keepLanguage();
  if (!navigator.locks) return;

  let hasVersion = Boolean(navigator.serviceWorker.controller);
  let isOutdated = false;
  /** @type {(() => void) | undefined} */
  let release;

  const review = () => {
    if (isBusy()) {
      release ??= hold(admit);
    } else if (isOutdated) {
      location.reload();
    } else if (release) {
      release();
      release = undefined;
    } else {
      admit();
    }
  };
  const admit = () => {
    if (!registration.waiting) return;
    void navigator.locks.request(LOCK, { ifAvailable: true }, (lock) => {
      if (lock && !isBusy()) registration.waiting?.postMessage("take over");
    });
  };
  const watchArrival = () => registration.installing?.addEventListener("statechange", review);
  const check = () => {
    review();
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  };

  navigator.serviceWorker.addEventListener("controllerchange", () => {
    [isOutdated, hasVersion] = [hasVersion, true];
    review();
  });
  registration.addEventListener("updatefound", watchArrival);
  new MutationObserver(review).observe(document.body, { attributeFilter: ["data-busy"] });
  document.addEventListener("visibilitychange", check);
  setInterval(check, CHECK_MILLIS);
  watchArrival();
  review();
}

async function register() {
  return navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" });
}

/**
 * Takes a share of the lock, and gives the function that lets it go.
 * @param {() => void} afterwards
 * @returns {() => void}
 */
function hold(afterwards) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(undefined)));
  navigator.locks.request(LOCK, { mode: "shared" }, () => released).then(afterwards, () => {});
  return release;
}
