// A keyboard on the screen, with which a gamepad fills in a text field.

const ROWS = ["1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-_."];

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) => HTMLElementTagNameMap[Tag]} */
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {HTMLInputElement | HTMLTextAreaElement} field It follows each key, and has the focus again afterwards. */
export function typeInto(field) {
  if (document.querySelector(".screen-keyboard")) return;
  const words = { keyboard: "", capitals: "", space: "", erase: "", done: "" };
  // The app fills them in.
  document.dispatchEvent(new CustomEvent("gamepadwords", { detail: words }));
  const dialog = create("dialog", { className: "screen-keyboard" });
  const typed = create("output", { dir: "auto", textContent: field.value });

  /** @param {string} text */
  function write(text) {
    if (field.maxLength >= 0 && text.length > field.maxLength) return;
    typed.textContent = field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  /** @type {(textContent: string, className: string, onclick: () => void) => HTMLButtonElement} */
  const key = (textContent, className, onclick) => create("button", { type: "button", textContent, className, onclick });

  const letters = [...ROWS.join("")].map((letter) => {
    const button = key(letter, "", () => write(field.value + button.textContent));
    return button;
  });
  const capitals = key(words.capitals, "command", () => {
    const isOn = capitals.getAttribute("aria-pressed") !== "true";
    capitals.setAttribute("aria-pressed", String(isOn));
    for (const button of letters) button.textContent = String(button.textContent)[isOn ? "toUpperCase" : "toLowerCase"]();
  });
  capitals.setAttribute("aria-pressed", "false");
  const commands = create("div", { className: "commands" });
  commands.append(
    capitals,
    key(words.space, "command", () => write(`${field.value} `)),
    key(words.erase, "command erase", () => write([...field.value].slice(0, -1).join(""))),
    key(words.done, "command dismiss", () => dialog.close()),
  );
  const card = create("div", { className: "card" });
  card.append(typed, ...letters, commands);
  dialog.append(card);
  dialog.setAttribute("aria-label", words.keyboard);
  const close = () => dialog.close();
  addEventListener("hashchange", close);
  dialog.onclose = () => {
    removeEventListener("hashchange", close);
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
  letters[ROWS[0].length].focus();
}
