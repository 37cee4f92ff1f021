// Serves one site to all the tests.
import { serveFolder, siteFolder } from "./site.js";

export default async function setUp() {
  const folder = siteFolder();
  const { url, close } = await serveFolder(folder);
  Object.assign(process.env, { SITE_FOLDER: folder, SITE_URL: url });
  return close;
}
