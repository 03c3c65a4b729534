// Keeps each part of the guide that has the class "steady" as tall as it has ever been, so that the
// buttons below it do not jump up and down from turn to turn.

const parts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".steady")]);
let width = innerWidth;

export function keepHeights() {
  for (const part of parts) part.style.setProperty("--tallest", `${part.scrollHeight}px`);
}

export function forgetHeights() {
  for (const part of parts) part.style.removeProperty("--tallest");
}

// A phone's window changes in height as its address bar comes and goes, and no text wraps anew.
addEventListener("resize", () => {
  if (innerWidth === width) return;
  width = innerWidth;
  forgetHeights();
  keepHeights();
});
