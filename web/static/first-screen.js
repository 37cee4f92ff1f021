// Chooses the static screen that shows until the app starts, and says why if it cannot. It is a classic script in ES5, so
// that it runs where the app's modules do not: in an old browser, in a sandboxed frame and in a page opened as a file.
// The text catalogue may not load there either.
(function () {
  var root = document.documentElement;
  var OLD_BROWSER =
    "This browser is too old for Tilefair, or has WebAssembly turned off. " +
    "Tilefair needs Safari or iOS 16, Chrome 111 or Firefox 121, or a later version.";
  var SANDBOX = "Tilefair cannot start in this sandboxed frame. Open it in a tab of its own: ";
  var FILE = "Tilefair cannot start from a file. Put its folder on a web server.";
  var NETWORK = "Tilefair could not start. Check your connection, then try again.";
  var OUTDATED = "Tilefair is being updated. Try again in a moment.";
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
    if (!hasEssentials() || !CSS.supports("container-type", "size")) return OLD_BROWSER;
    if (location.protocol === "file:") return FILE;
    if (window.origin === "null") return SANDBOX + location.href;
    return isOutdated ? OUTDATED : NETWORK;
  }

  function showFailure(/** @type {boolean} */ isOutdated) {
    var failure = document.getElementById("failure");
    var retry = document.getElementById("retry");
    if (!failure || !retry) return;
    var cause = causeOfFailure(isOutdated);
    root.setAttribute("data-failed", "");
    failure.textContent = root.hasAttribute("data-standalone") ? cause.split("Tilefair").join(document.title) : cause;
    failure.hidden = false;
    retry.hidden = cause !== NETWORK && cause !== OUTDATED;
    retry.onclick = function () {
      location.reload();
    };
  }

  /** They follow the head, so that they override app.css. Without them the static home screen stays hidden. */
  function addMenuStyles() {
    if (document.getElementById("menu-styles")) return;
    root.appendChild(Object.assign(document.createElement("link"), { id: "menu-styles", rel: "stylesheet", href: "menus.css" }));
  }

  /** The static Home is a new player's: a dark fairground, and links to first levels. */
  function isNewPlayer() {
    var prefix = "tilefair:" + (root.dataset.siteId || location.pathname.replace(/[^/]*$/, "")) + ":";
    try {
      return !localStorage.getItem(prefix + "progress") && !localStorage.getItem(prefix + "statistics");
    } catch (blocked) {
      return Boolean(blocked);
    }
  }

  function chooseScreen() {
    var isHome = /^#?\/?$/.test(location.hash) && !root.matches("[data-studio], [data-standalone]") && isNewPlayer();
    root.setAttribute("data-first-screen", isHome ? "home" : "progress");
    if (isHome) addMenuStyles();
  }

  chooseScreen();
  addEventListener("hashchange", chooseScreen);
  // A script's failure does not bubble, and this one runs before the main script is in the page.
  document.addEventListener(
    "error",
    function (event) {
      if (event.target === document.getElementById("main-script")) showFailure(Boolean(/** @type {CustomEvent} */ (/** @type {Event} */ (event)).detail));
    },
    true
  );
  if (!hasEssentials()) {
    // The app would otherwise replace the message with screens that do not work.
    root.setAttribute("data-unsupported", "");
    document.addEventListener("DOMContentLoaded", function () {
      showFailure(false);
    });
  } else if (/^http/.test(location.protocol) && root.getAttribute("data-first-screen") !== "home") {
    // The largest download need not wait for the scripts that ask for it, unless it would delay Home's pictures.
    // downloads.js takes it up.
    var mainRequest = fetch("tilefair_bg.wasm");
    mainRequest.catch(function () {});
    Object.assign(window, { mainRequest: mainRequest });
  }
})();
