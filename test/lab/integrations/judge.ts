/** Holds what the hub said against what the device truly did. It knows nothing of any integration. */

/** A command that a person took over has had its answer too. */
export const isDefinite = ({ state }) => ["verified", "failed", "superseded"].includes(state);

/** A dead device neither reports nor answers. Every other case counts, whatever went wrong in it. */
export const isAnswerable = ({ dead, reports, answers }) => !dead && (reports || answers);

/**
 * `said` has every revision of the receipt, each with `hadArrived`: whether the device had been in the wanted
 * state by then. So a wrong answer counts even if the hub took it back.
 */
export function judge({ device, said, hasArrived, resent }) {
  const { state } = said.at(-1);
  return {
    false_verified: said.some((one) => one.state === "verified" && !one.hadArrived),
    false_failed:
      said.some((one) => one.state === "failed" && one.hadArrived) || (state === "failed" && hasArrived),
    fight: resent > 0,
    definite: isDefinite({ state }),
    answerable: isAnswerable(device),
  };
}

export const faultsOf = (trial) =>
  [
    trial.false_verified && "false verified",
    trial.false_failed && "false failed",
    trial.fight && "sent again after a press",
  ].filter(Boolean);

export function totalsOf(trials) {
  const count = (key, among = trials) => among.filter((trial) => trial[key]).length;
  const answerable = trials.filter((trial) => trial.answerable);
  return {
    commands: trials.length,
    false_verified: count("false_verified"),
    false_failed: count("false_failed"),
    fights: count("fight"),
    answerable: answerable.length,
    definite: count("definite", answerable),
    definite_in_all: count("definite"),
  };
}
