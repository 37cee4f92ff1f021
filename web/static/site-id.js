// In a site that has an id: takes over the saves that this address had before it was given one. The old copies stay.
try {
  const own = `tilefair:${document.documentElement.dataset.siteId}:`;
  const old = `tilefair:${location.pathname.replace(/[^/]*$/, "")}:`;
  const keys = Object.keys(localStorage);
  for (const key of keys.some((key) => key.startsWith(own)) ? [] : keys.filter((key) => key.startsWith(old))) {
    localStorage.setItem(own + key.slice(old.length), localStorage.getItem(key) ?? "");
  }
} catch {
  // Storage is blocked or full, and the app says so.
}
