// A page that cannot start says why.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "@playwright/test";

const site = () => process.env.SITE_URL;

const OLD_BROWSERS = {
  "without WebAssembly": () => delete window.WebAssembly,
  "whose WebAssembly has no reference types": () => (WebAssembly.validate = () => false),
  "without dialogs": () => delete window.HTMLDialogElement,
  "that is older than we support, and in which the app fails,": () => {
    CSS.supports = () => false;
    WebAssembly.instantiateStreaming = WebAssembly.instantiate = () => Promise.reject(new WebAssembly.LinkError());
  },
};

for (const [kind, makeOld] of Object.entries(OLD_BROWSERS)) {
  test(`a browser ${kind} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(makeOld);
    await page.goto(site());
    await expect(page.getByRole("alert")).toContainText("too old");
  });
}

for (const [name, lost] of [
  ["index.html", "tilefair_bg.wasm"],
  ["index.html", "tilefair.js"],
  ["studio.html", "app.js"],
]) {
  test(`${name} blames the connection when ${lost} does not arrive`, async ({ page }) => {
    await page.route(`**/${lost}`, (route) => route.abort());
    await page.goto(site() + name);
    await expect(page.getByRole("alert")).toContainText("Check your connection");
  });
}

test("a sandboxed frame names the sandbox, and the address to open instead", async ({ page }) => {
  await page.goto(`${site()}files.json`);
  await page.setContent(`<iframe sandbox="allow-scripts" src="${site()}"></iframe>`);
  const alert = page.frameLocator("iframe").getByRole("alert");
  await expect(alert).toContainText("sandboxed frame");
  await expect(alert).toContainText(site());
});

test("a page that is opened as a file asks for a web server", async ({ page }) => {
  await page.goto(pathToFileURL(path.join(process.env.SITE_FOLDER, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("web server");
});

test("a host's script that fails does not stop the app", async ({ page }) => {
  const html = readFileSync(path.join(process.env.SITE_FOLDER, "index.html"), "utf8");
  await page.route(site(), (route) =>
    route.fulfill({ contentType: "text/html", body: html.replace("</body>", '<script src="absent.js"></script></body>') }),
  );
  await page.goto(site());
  await expect(page.getByRole("button", { name: "More" })).toBeVisible();
});
