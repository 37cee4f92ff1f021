// The one page that shows all the pictures.

/** @typedef {import("./main.js").Subject} Subject */

const STYLE = `
  body { margin: 0 1.5rem 3rem; font: 16px system-ui, sans-serif; color: #eee; background: #16132b; }
  nav { position: sticky; top: 0; display: flex; gap: 1.5rem; padding: 0.8rem 0; background: inherit; }
  a { color: #ffd52e; }
  h2 { scroll-margin-top: 3rem; }
  h3 { margin: 1.2rem 0 0.3rem; font-weight: 500; }
  .views { display: flex; flex-wrap: wrap; gap: 0.5rem; }
  figure { margin: 0; }
  img { display: block; max-width: 100%; max-height: 24rem; }`;

/**
 * @param {Subject[]} subjects
 * @param {(subject: Subject, view: string) => string} fileOf
 */
export function indexPage(subjects, fileOf) {
  const sectionOf = (/** @type {Subject} */ { name }) => name.split("/")[0];
  const sections = [...new Set(subjects.map(sectionOf))];
  const row = (/** @type {Subject} */ subject) => {
    const { name, views } = subject;
    const figures = views.map((view) => {
      const file = fileOf(subject, view);
      return `<figure><a href="${file}"><img src="${file}" alt="${name} ${view}" loading="lazy"></a><figcaption>${view}</figcaption></figure>`;
    });
    return `<h3>${name}</h3><div class="views">${figures.join("")}</div>`;
  };
  const body = sections.flatMap((section) => [
    `<h2 id="${section}">${section}</h2>`,
    ...subjects.filter((subject) => sectionOf(subject) === section).map(row),
  ]);
  const links = sections.map((section) => `<a href="#${section}">${section}</a>`).join("");
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Tilefair gallery</title><style>${STYLE}</style>
<h1>Tilefair gallery</h1><nav>${links}</nav>\n${body.join("\n")}\n`;
}
