// Mastermind is played by typing.
import { describe, it } from "node:test";
import { pages, says } from "./browser.js";

describe("Mastermind in the page", () => {
  const open = pages();

  it("digits begin a guess, wherever the focus is", () =>
    open(["mastermind", "--set", "secret=1357"], async (page) => {
      await page.locator("#actions .primary").click();
      await says(page.locator("#prompt"), /Guess 1 of 8/);
      await page.keyboard.type("7531\n");
      await says(page.locator("#log"), /7531: 0 in the right place, 4 in a wrong place/);
    }));
});
