// Chooses the language and the static screen that shows until the app starts, and says why if it cannot. It is a classic
// script in ES5, so that it runs where the app's modules do not: in an old browser, a sandboxed frame or a file.
(function () {
  var root = document.documentElement;
  /** @type {Record<string, string>} The build fills in English. */
  var words = {};
  /** @type {string | undefined} */
  var cause;
  /** A module with one function type that takes an `externref`: the newest feature that ours uses. */
  var REFERENCE_TYPES = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

  function hasEssentials() {
    return (
      typeof WebAssembly === "object" &&
      WebAssembly.validate(new Uint8Array(REFERENCE_TYPES)) &&
      typeof HTMLDialogElement === "function"
    );
  }

  /** A browser between the essentials and the supported versions is let in, and blamed only if the app then fails. */
  function causeOfFailure(/** @type {boolean} */ isOutdated) {
    if (!hasEssentials() || !CSS.supports("container-type", "size")) return "old_browser";
    if (location.protocol === "file:") return "file";
    if (window.origin === "null") return "sandbox";
    return isOutdated ? "outdated" : "network";
  }

  function showFailure() {
    var failure = document.getElementById("failure");
    var retry = document.getElementById("retry");
    if (!failure || !retry || !cause) return;
    var said = words["first_screen." + cause];
    if (root.hasAttribute("data-standalone")) said = said.split("Tilefair").join(document.title);
    root.setAttribute("data-failed", "");
    failure.textContent = said.split("{address}").join(location.href);
    failure.hidden = false;
    retry.hidden = cause !== "network" && cause !== "outdated";
    retry.onclick = function () {
      location.reload();
    };
  }

  /** They follow the head, so that they override app.css. Without them the static home screen stays hidden. */
  function addMenuStyles() {
    if (document.getElementById("menu-styles")) return;
    root.appendChild(Object.assign(document.createElement("link"), { id: "menu-styles", rel: "stylesheet", href: "menus.css" }));
  }

  function stored(/** @type {string} */ name) {
    try {
      return localStorage.getItem("tilefair:" + (root.dataset.siteId || location.pathname.replace(/[^/]*$/, "")) + ":" + name);
    } catch (blocked) {
      return void blocked;
    }
  }

  function languageOf(/** @type {string} */ tag) {
    return tag.split("-")[0].toLowerCase();
  }

  /** The site's tag for a player's choice, or else for the first of the browser's languages that it has. */
  function choose(/** @type {string} */ choice) {
    var offered = (root.getAttribute("data-languages") || "en").split(" ");
    var places = [choice].concat(navigator.languages || navigator.language).map(function (tag) {
      return offered.map(languageOf).indexOf(languageOf(tag));
    });
    return offered[places.filter(function (place) { return place >= 0; })[0] || 0];
  }

  /** The browser's own region, for numbers and dates. A region could bring another script, so a tag that names one stays. */
  function regionalTag(/** @type {string} */ tag, /** @type {string} */ otherwise) {
    var own = navigator.languages.filter(function (own) {
      return /^[a-z]+-([A-Z]{2}|\d{3})$/.test(own) && languageOf(own) === languageOf(tag) && !/-\w{4}/.test(tag);
    });
    return own[0] || otherwise;
  }

  /** @returns {void} */
  function translate(/** @type {typeof words} */ translated) {
    Object.assign(words, translated);
    if (document.readyState === "loading") return document.addEventListener("readystatechange", translate.bind(null, {}));
    root.removeAttribute("data-translating");
    if (!document.getElementById("splash")) return;
    document.querySelectorAll("[data-text], [data-label]").forEach(function (element) {
      var text = words[element.getAttribute("data-text") || ""];
      var label = words[element.getAttribute("data-label") || ""];
      if (text) element.textContent = text;
      if (label) element.setAttribute("aria-label", label);
    });
    showFailure();
  }

  function chooseScreen() {
    // The static Home is a new player's: a dark fairground, and links to first levels.
    var isNewPlayer = !stored("progress") && !stored("statistics");
    var isHome = /^#?\/?$/.test(location.hash) && !root.matches("[data-studio], [data-standalone]") && isNewPlayer;
    root.setAttribute("data-first-screen", isHome ? "home" : "progress");
    if (isHome) addMenuStyles();
  }

  Object.assign(window, { tilefairLanguage: { choose: choose, regionalTag: regionalTag, translate: translate } });
  root.lang = choose((/"language":"([^"]*)/.exec(stored("settings") || "") || ["", ""])[1]);
  if (root.lang !== "en") {
    root.setAttribute("data-translating", "");
    var script = { src: "translations/" + root.lang + ".js", onerror: translate.bind(null, {}) };
    document.head.appendChild(Object.assign(document.createElement("script"), script));
  }
  chooseScreen();
  addEventListener("hashchange", chooseScreen);
  // A script's failure does not bubble, and this one runs before the main script is in the page.
  document.addEventListener(
    "error",
    function (event) {
      if (event.target !== document.getElementById("main-script")) return;
      cause = causeOfFailure(Boolean(/** @type {CustomEvent} */ (/** @type {Event} */ (event)).detail));
      showFailure();
    },
    true
  );
  if (!hasEssentials()) {
    // The app would otherwise replace the message with screens that do not work.
    root.setAttribute("data-unsupported", "");
    cause = "old_browser";
    document.addEventListener("DOMContentLoaded", showFailure);
  } else if (/^http/.test(location.protocol) && root.getAttribute("data-first-screen") !== "home") {
    // The largest download need not wait for the scripts that ask for it, unless it would delay Home's pictures.
    // downloads.js takes it up.
    var mainRequest = fetch("tilefair_bg.wasm");
    mainRequest.catch(function () {});
    Object.assign(window, { mainRequest: mainRequest });
  }
})();
