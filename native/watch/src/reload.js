// Reloads the page after each build that changes a file, and shows a failed build's errors over it.
(async (version) => {
  const errors = document.createElement("pre");
  errors.id = "build-errors";
  // A popover is in the top layer, so it also covers an open dialog.
  errors.popover = "manual";
  errors.style = "max-width: 96vw; max-height: 96vh; font: 14px monospace; user-select: text; color: #fdd; background: #300";
  document.documentElement.append(errors);

  for (let seen = 0; ; ) {
    try {
      const build = await (await fetch(`/watch/after/${seen}`, { cache: "no-store" })).json();
      if (build.version !== version) return location.reload();
      errors.textContent = build.errors.join("\n");
      errors.togglePopover(build.errors.length > 0);
      seen = build.builds;
    } catch {
      // The server has stopped, and may be started again.
      seen = 0;
      await new Promise((later) => setTimeout(later, 1000));
    }
  }
})(document.currentScript.dataset.version);
