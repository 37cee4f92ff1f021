// Says why the app cannot start. It is a classic script in ES5, so that it runs where the app's modules do not:
// in an old browser, in a sandboxed frame and in a page opened as a file. The text catalogue may not load there either.
(function () {
  var OLD_BROWSER =
    "This browser is too old for Tilefair, or has WebAssembly turned off. " +
    "Tilefair needs Safari or iOS 16, Chrome 111 or Firefox 121, or a later version.";
  var SANDBOX = "Tilefair cannot start in this sandboxed frame. Open it in a tab of its own: ";
  var FILE = "Tilefair cannot start from a file. Put its folder on a web server.";
  var NETWORK = "Tilefair could not start. Check your connection, then reload the page.";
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
  function causeOfFailure() {
    if (!hasEssentials() || !CSS.supports("container-type", "size")) return OLD_BROWSER;
    if (location.protocol === "file:") return FILE;
    return window.origin === "null" ? SANDBOX + location.href : NETWORK;
  }

  function showFailure() {
    var failure = document.getElementById("failure");
    if (!failure) return;
    failure.textContent = causeOfFailure();
    failure.removeAttribute("hidden");
  }

  var mainScript = document.getElementById("main-script");
  if (mainScript) mainScript.addEventListener("error", showFailure);
  if (!hasEssentials()) {
    // The app would otherwise replace the message with screens that do not work.
    document.documentElement.setAttribute("data-unsupported", "");
    showFailure();
  }
})();
