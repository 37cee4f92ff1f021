// The binary's own check of the levels that the site ships.
import { expect, test } from "@playwright/test";

import { gamePath, GAMES } from "../support/registry.js";
import { tilefair } from "../support/site.js";

for (const game of GAMES) {
  test(`the campaign of ${game} passes check --strict`, () => {
    expect(() => tilefair(["check", "--strict", gamePath(game, "campaign")])).not.toThrow();
  });
}
