// A script of its own, which the first move does not wait for.

export { celebrate } from "./celebration.js";
export { playSound } from "./sounds.js";
