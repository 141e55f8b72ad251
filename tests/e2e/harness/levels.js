// Levels whose outcome does not depend on how promptly a test presses its keys.

/** A level with a floor, the given settings, and texts put into the grid at `[column, row]`. */
function level(settings, ...marks) {
  const rows = [...Array(23).fill(".".repeat(32)), "#".repeat(32)];
  for (const [column, row, text] of marks) {
    rows[row] = rows[row].slice(0, column) + text + rows[row].slice(column + text.length);
  }
  return [...settings, ...rows, ""].join("\n");
}

/** The taxi starts on the ground. It climbs so slowly that even a long thrust ends in a landing. */
export const HOP = level(["name: Hop", "gravity: 20", "thrust: 21", "landing-speed: 200"], [1, 22, "2.3"], [15, 22, "1"]);

/** Left alone, the taxi falls and is too fast. */
export const FALL = level(["name: Fall", "gravity: 100", "thrust: 150"], [1, 22, "2.3"], [15, 18, "1"]);

/** Left alone, the taxi lands within reach of both the guest and the goal. */
export const GIFT = level(["name: Gift", "gravity: 100", "thrust: 150", "landing-speed: 200"], [15, 22, "23"], [15, 18, "1"]);

/** The taxi hangs at x=300, y=200 for as long as a test likes, and its jets barely move it. */
export const FLOAT = level(["name: Float", "gravity: 0", "thrust: 1"], [1, 22, "2.3"], [15, 10, "1"]);
