/** The schema of `devices/profiles/*.yaml`. */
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
  feature: z.int().positive().optional().describe("A bit of `supported_features` that the device must have."),
  needs: z.record(z.string(), z.array(scalar)).optional().describe("Values that its attributes must have."),
};

const param = z.strictObject({
  ...conditions,
  type: z
    .enum(["number", "integer", "string", "boolean", "numbers", "strings", "color_name", "object"])
    .describe(
      "One of `number`, `integer`, `string`, `boolean`, `numbers`, `strings`, `color_name` and `object`.",
    ),
  or_true: z.boolean().optional().describe("For a number, `true` is taken too."),
  required: z.boolean().optional().describe("It must be given."),
  secret: z.boolean().optional().describe("It reaches no receipt, ledger entry or log."),
  keep: z
    .enum(["text", "url", "outline"])
    .optional()
    .describe(
      "How much of a free text or an object is kept: all the `text`, a `url` without its login and query, or an object's `outline`. Left out, it is masked.",
    ),
  min: amount.optional().describe("The lowest value, or the attribute that holds it."),
  max: amount.optional().describe("The same for the highest."),
  maxima: z.array(z.number()).optional().describe("For `numbers`, the highest value of each."),
  options: z
    .union([names, z.string()])
    .optional()
    .describe("The allowed values, or the attribute that holds them."),
  pattern: pattern.optional().describe("A regular expression that a text must match."),
  exclusive: z.string().optional().describe("Parameters with the same word here cannot be given together."),
  as: z.string().optional().describe("It is another spelling of that parameter."),
  times: z.number().optional().describe("With `as`, its value is multiplied by this."),
  step: z.boolean().optional().describe("With `as`, its value is added to the present one."),
  zero: z.string().optional().describe("The command that a value of 0 amounts to."),
  fitted: z
    .boolean()
    .optional()
    .describe(
      "In a scene, a group, a watched call or the hub's script, a number is brought into range, and an unknown option is left out.",
    ),
  hides_effect: z
    .boolean()
    .optional()
    .describe("With it the device ends where it began, so the command is sent once and not checked."),
  unpacked: z.boolean().optional().describe("It is an object whose fields are other parameters."),
  reaches: z
    .boolean()
    .optional()
    .describe("It lists other devices, which the requester must be allowed to command too."),
});

const near = z.strictObject({
  is: terms,
  tolerance: leeway,
  /** These two name the attribute that holds the device's step. */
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

/** With this parameter, or always if it is `true`, the command can fail, but cannot be verified. */
const unseen = z.strictObject({ unseen: terms });

/**
 * What a value must be: this, one of these, or as an object says. `$name` stands for a parameter, and `@name` for an
 * attribute. An expectation whose parameter was not given is left out.
 */
const expectation = z.union([
  scalar,
  names,
  near,
  // It is this, or has changed to one of those.
  z.strictObject({ is: z.string(), loosely: names }),
  // It is this, or those expectations hold.
  z.strictObject({ is: z.string(), or: z.record(z.string(), z.union([scalar, near, unseen])) }),
  z.strictObject({ not: names }),
  // It has gone that way. At the `limit`, nothing is expected.
  z.strictObject({ moves: z.enum(["up", "down"]), limit: amount }),
  // It is the colour, colour temperature or white that was asked.
  z.strictObject({ color: z.literal(true) }),
  // It is this date and time. Without an offset, it must have changed to it in some time zone.
  z.strictObject({ instant: z.string() }),
  // It has these members. With none, the player is alone.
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
  params: z.record(z.string(), param).default({}).describe("Its parameters, by name."),
  some_params: z.boolean().optional().describe("At least one of them must be given."),
  property: z
    .string()
    .optional()
    .describe("What it sets. A command without one is never repeated, merged or superseded."),
  expect: z
    .record(z.string(), expectation)
    .default({})
    .describe("The state and attributes that it should produce. Without any, it is `unobservable`."),
  via: names.default([]).describe("States on the way there."),
  within: seconds.optional().describe("In place of the kind's."),
  repeat: z.boolean().default(true).describe("False if a second send could do harm."),
  stop: z.boolean().default(false).describe("It goes ahead of the queue."),
  reserve: z.boolean().default(false).describe("It may draw on the budget's reserve."),
  risk: risk.optional().describe("In place of the kind's."),
  risk_by_class: z.record(z.string(), risk).optional().describe("In place of the kind's."),
  guarded_from: names.optional().describe("States from which it is guarded."),
  may_act_as: names
    .default([])
    .describe("Commands whose risk, if an owner raises it, applies to this one too."),
  job: job
    .optional()
    .describe(
      "For a device that lists its jobs: the job's states that are `done`, `via` and `faults`, and the seconds that it `lasts`.",
    ),
  routine_pages: z.int().positive().optional().describe("It prints, and is guarded above this many pages."),
});

/** Without `when`, it picks `send` if the device shows what `otherwise` sets. */
const toggle = z.strictObject({ when: names.optional(), send: z.string(), otherwise: z.string() });

/** Home Assistant is sent a command of the same name instead, if it has one. */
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
    risk: risk.describe("One of `routine`, `guarded`, `external` and `unknown`."),
    risk_by_class: z.record(z.string(), risk).default({}).describe("Exceptions, by device class."),
    within: seconds.describe(
      "Seconds that it may go without a sign of progress. A `transition` is added, and a slow motor earns more.",
    ),
    settle: seconds.default(30).describe("Seconds in which an outcome can be revised."),
    faults: names.default([]).describe("States that mean it has failed."),
    falls_back: z
      .boolean()
      .default(false)
      .describe("It may show a command's state for a while and then the true one, as thermostats do."),
    wired_as_toggle: names
      .default([])
      .describe("Device classes for which any command may press one and the same button."),
    wide: z.boolean().default(true).describe("Whether commands to an area, floor or label reach it."),
    rewritable: names
      .default([])
      .describe("Attributes that another integration may change in a watched call."),
    commands: z.record(z.string(), direct).describe("Commands that are sent as they are."),
    toggles: z
      .record(z.string(), toggle)
      .default({})
      .describe("Each is `{when, send, otherwise}`, and picks one of two commands by the state."),
    steps: z
      .record(z.string(), step)
      .default({})
      .describe(
        "Each is `{step, param, by, direction, params}`, and moves a parameter `up`, `down`, to the `first` or to the `last`.",
      ),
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
