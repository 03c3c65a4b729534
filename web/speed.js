// The simulation's speed, in words.

/** @param {import("./protocol.js").Guide} guide */
export function speedText({ speed }) {
  if (speed === null) return "Paused";
  const percent = 100 * speed;
  return `${percent >= 10 ? Math.round(percent) : Number(percent.toPrecision(2))}% of real time`;
}
