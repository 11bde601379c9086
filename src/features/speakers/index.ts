/** Keeps a command that names other devices, as `join` names speakers, from being a way around the gate. */
export { screenJoins } from "./joins.ts";
