import { createVirtualClock, EPOCH } from "./clock.ts";

/** A virtual clock whose date can be wrong, on a machine that can be rebooted. */
export function createJumpingClock() {
  const virtual = createVirtualClock();
  /** From each of these moments on, the date was ahead by so much. */
  const skews = [{ from: 0, skew: 0 }];
  let boots = 0;
  /** The hub asks many times in each turn. */
  let shown = { time: Number.NaN, date: "" };

  const clock = {
    ...virtual,
    date() {
      const time = EPOCH + virtual.now() + clock.skew();
      if (time !== shown.time) shown = { time, date: new Date(time).toISOString() };
      return shown.date;
    },
    skew: () => skews.at(-1).skew,
    skews,
    /** 0 puts the date right. */
    setSkew: (skew) => void skews.push({ from: virtual.now(), skew }),
    /** The next hub to start finds that the machine has just come up. */
    reboot() {
      clock.origin = { boot: `reboot ${++boots}`, uptime: -virtual.now() };
    },
    /** The moments at which it showed this date, latest first. */
    momentsOf(date) {
      const [time, moments] = [Date.parse(date) - EPOCH, []];
      for (let index = skews.length - 1, to = virtual.now(); index >= 0; to = skews[index--].from) {
        const moment = time - skews[index].skew;
        if (moment >= skews[index].from && moment <= to) moments.push(moment);
      }
      return moments;
    },
  };
  return clock;
}
