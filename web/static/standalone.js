// What a maker's own game adds to the app: the theme's sounds, and the events and calls for a portal's kit.
(() => {
  /** @type {Record<string, string>} The export fills it in. */
  const SOUND_FILES = {};
  /** @type {Record<string, AudioBuffer | null>} For the app's `recordings.rs`. `null` while one is on its way. */
  const sounds = {};
  const request = { isPaused: false, isMuted: false };
  /** @type {(isPaused: boolean, isMuted: boolean) => void} */
  let obey = () => {};

  /** One that this browser cannot play gives way to ours. */
  async function loadSound(/** @type {[string, string]} */ [name, file]) {
    sounds[name] = null;
    try {
      const bytes = await (await fetch(file)).arrayBuffer();
      sounds[name] = await new OfflineAudioContext(2, 1, 44100).decodeAudioData(bytes);
    } catch {
      delete sounds[name];
    }
  }

  /** @param {Partial<typeof request>} change */
  function ask(change) {
    Object.assign(request, change);
    obey(request.isPaused, request.isMuted);
  }

  Object.assign(globalThis, {
    tilefair: {
      pause: () => ask({ isPaused: true }),
      resume: () => ask({ isPaused: false }),
      mute: () => ask({ isMuted: true }),
      unmute: () => ask({ isMuted: false }),
    },
    // The rest is for the app alone.
    tilefairSounds: sounds,
    tilefairSite: {
      /** A listener may call back into the app, so it hears once the app has finished what it was doing. */
      announce(/** @type {string} */ name, /** @type {string} */ detail) {
        if (name === "loaded") Object.entries(SOUND_FILES).forEach(loadSound);
        const event = new CustomEvent(`tilefair:${name}`, { detail: JSON.parse(detail), bubbles: true });
        queueMicrotask(() => document.dispatchEvent(event));
      },
      onRequest(/** @type {typeof obey} */ listener) {
        obey = listener;
        queueMicrotask(() => ask({}));
      },
    },
  });
})();
