/** The schema of `devices/profiles/*.yaml`. docs/profiles.md explains each key. */
import { z } from "zod";
import { messageOf } from "../lib/errors.ts";
import { own } from "../lib/json.ts";

const names = z.array(z.string());
const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
/** Of several, the first that has a value counts. */
const terms = z.union([scalar, z.array(scalar)]);
/** A number, or the name of the attribute that holds it. */
const amount = z.union([z.number(), z.string()]);
const seconds = z.number().positive();
const leeway = z.number().nonnegative().optional();
const pattern = z.string().check((context) => {
  try {
    new RegExp(context.value);
  } catch (error) {
    context.issues.push({ code: "custom", message: messageOf(error), input: context.value });
  }
});
const risk = z.enum(["routine", "guarded", "external", "unknown"]);

/** What a device must show to be offered a command or a parameter. */
const conditions = {
  feature: z.int().positive().optional(),
  needs: z.record(z.string(), z.array(scalar)).optional(),
};

const param = z.strictObject({
  ...conditions,
  type: z.enum(["number", "integer", "string", "boolean", "numbers", "strings", "color_name", "object"]),
  /** For a number: `true` is taken too. */
  or_true: z.boolean().optional(),
  required: z.boolean().optional(),
  secret: z.boolean().optional(),
  /** How much of a free text or an object the receipt and the ledger keep. Left out, it is masked. */
  keep: z.enum(["text", "url", "outline"]).optional(),
  min: amount.optional(),
  max: amount.optional(),
  /** For `numbers`: the highest value of each. */
  maxima: z.array(z.number()).optional(),
  options: z.union([names, z.string()]).optional(),
  pattern: pattern.optional(),
  /** Parameters with the same word here cannot be given together. */
  exclusive: z.string().optional(),
  /** This is an alias of that parameter: its value is multiplied by `times`, or with `step`, added to it. */
  as: z.string().optional(),
  times: z.number().optional(),
  step: z.boolean().optional(),
  /** The command that a value of zero amounts to. */
  zero: z.string().optional(),
  /** In a scene, a group or a watched call, a number is brought into range, and an unknown option is left out. */
  fitted: z.boolean().optional(),
  /** With it, the device ends where it began. */
  hides_effect: z.boolean().optional(),
  /** An object whose fields are other parameters of the command. */
  unpacked: z.boolean().optional(),
  /** It lists other devices, which the command reaches too. */
  reaches: z.boolean().optional(),
});

const near = z.strictObject({
  is: terms,
  tolerance: leeway,
  rounded_to: z.string().optional(),
  rounded_up_to: z.string().optional(),
  /** These three allow for steps that the device does not state. They count only for a value that has changed. */
  margin: leeway,
  likely_steps: z.array(z.number().positive()).optional(),
  temperature: z.boolean().optional(),
  /** A move that ends at such a step, or within this margin, may be right or short, so it cannot be told. */
  possible_steps: z.array(z.number().positive()).optional(),
  possible_margin: leeway,
  /** On a device that does not show the attribute, it holds; or it cannot be told. */
  optional: z.boolean().optional(),
  may_lack: z.boolean().optional(),
});

const unseen = z.strictObject({ unseen: terms });

const expectation = z.union([
  scalar,
  names,
  near,
  z.strictObject({ is: z.string(), loosely: names }),
  z.strictObject({ is: z.string(), or: z.record(z.string(), z.union([scalar, near, unseen])) }),
  z.strictObject({ not: names }),
  z.strictObject({ moves: z.enum(["up", "down"]), limit: amount }),
  z.strictObject({ color: z.literal(true) }),
  z.strictObject({ instant: z.string() }),
  z.strictObject({ group: terms }),
  unseen,
  z.strictObject({ list: z.enum(["gains", "loses", "has", "lacks"]), item: z.record(z.string(), terms) }),
]);

const job = z.strictObject({
  property: z.string().optional(),
  done: names,
  via: names,
  faults: names,
  lasts: seconds,
  /** Parameters that the device shows back, if they match these patterns: for a job that a controller sent. */
  marked_by: z.record(z.string(), pattern).optional(),
});

const direct = z.strictObject({
  ...conditions,
  params: z.record(z.string(), param).default({}),
  /** At least one parameter must be given. */
  some_params: z.boolean().optional(),
  /** What it sets. A command without one is not absolute: it is never repeated, merged or superseded. */
  property: z.string().optional(),
  expect: z.record(z.string(), expectation).default({}),
  via: names.default([]),
  within: seconds.optional(),
  repeat: z.boolean().default(true),
  stop: z.boolean().default(false),
  reserve: z.boolean().default(false),
  risk: risk.optional(),
  risk_by_class: z.record(z.string(), risk).optional(),
  guarded_from: names.optional(),
  may_act_as: names.default([]),
  /** On a device that lists its `jobs`, this takes the place of `property`, `expect` and `via`. */
  job: job.optional(),
  /** It prints, and is guarded if that is more pages than this. */
  routine_pages: z.int().positive().optional(),
});

const toggle = z.strictObject({ when: names.optional(), send: z.string(), otherwise: z.string() });

const step = z.strictObject({
  step: z.string(),
  param: z.string(),
  by: amount.default(1),
  /** One that is named like `by` takes its place, and `cycle: false` stops at the end of a list. */
  params: z.record(z.string(), param).default({}),
  direction: z.enum(["up", "down", "first", "last"]),
});

export const profileSchema = z
  .strictObject({
    risk,
    risk_by_class: z.record(z.string(), risk).default({}),
    within: seconds,
    settle: seconds.default(30),
    faults: names.default([]),
    falls_back: z.boolean().default(false),
    wired_as_toggle: names.default([]),
    /** Whether commands to an area, floor or label reach this kind. */
    wide: z.boolean().default(true),
    /** The attributes that another integration may change in a call that the hub only watches. */
    rewritable: names.default([]),
    commands: z.record(z.string(), direct),
    toggles: z.record(z.string(), toggle).default({}),
    steps: z.record(z.string(), step).default({}),
  })
  .superRefine(({ commands, toggles, steps }, context) => {
    const check = (found: unknown, message: string, ...path: string[]) => {
      if (!found) context.addIssue({ code: "custom", message, path });
    };
    const needCommand = (name: string, ...path: string[]) =>
      check(own(commands, name), `there is no command "${name}"`, ...path);

    for (const [name, { params, expect, may_act_as }] of Object.entries(commands)) {
      const used = [...JSON.stringify(expect).matchAll(/"\$(\w+)"/g)].map((match) => match[1]);
      for (const key of [...used, ...Object.values(params).map((spec) => spec.as)]) {
        if (key) check(params[key], `there is no parameter "${key}"`, "commands", name);
      }
      for (const [key, { type, maxima }] of Object.entries(params)) {
        check(type !== "numbers" || maxima, "numbers need their maxima", "commands", name, "params", key);
      }
      for (const other of [...may_act_as, ...Object.values(params).map((spec) => spec.zero)]) {
        if (other) needCommand(other, "commands", name);
      }
    }
    for (const [name, { send, otherwise }] of Object.entries(toggles)) {
      for (const other of [send, otherwise]) needCommand(other, "toggles", name);
    }
    for (const [name, spec] of Object.entries(steps)) {
      const message = `there is no command "${spec.step}" with a parameter "${spec.param}"`;
      check(commands[spec.step]?.params[spec.param], message, "steps", name);
    }
  });

export type Profile = z.infer<typeof profileSchema>;
export type Profiles = Readonly<Record<string, Profile>>;
export type CommandSpec = z.infer<typeof direct>;

/** The size above which a command is guarded, if its size matters. */
export const routineSizeOf = (spec: CommandSpec | undefined): number | undefined => spec?.routine_pages;

/** The command whose grants and risks hold for this one: `volume_set` for `volume_up`, and otherwise itself. */
export const stepOf = (profiles: Profiles, { kind }: { kind: string }, command: string): string =>
  own(own(profiles, kind)?.steps ?? {}, command)?.step ?? command;

export type StepSpec = z.infer<typeof step>;
export type ParamSpec = z.infer<typeof param>;
export type Near = z.infer<typeof near>;
export type Expectation = z.infer<typeof expectation>;
export type JobSpec = z.infer<typeof job>;
