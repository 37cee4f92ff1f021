// Joins the game to a portal's kit. `portalKit` stands for whatever your portal's own script defines.
const kit = () => window.portalKit;

addEventListener("tilefair:loaded", () => kit()?.loadingFinished());
addEventListener("tilefair:play", () => kit()?.gameplayStart());
addEventListener("tilefair:pause", () => kit()?.gameplayStop());
addEventListener("tilefair:level-ended", async ({ detail }) => {
  if (!detail.won || detail.number % 3 !== 0) return;
  window.tilefair.pause();
  try {
    await kit()?.showAdvert();
  } finally {
    window.tilefair.resume();
  }
});
