/** Options are read with every scalar as text, so that `password: 0123` and `payload_on: on` stay as typed. */
import { z } from "zod";

/** Forms leave a field that was not filled in as "" or null. */
export const optional = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => (value === "" || value === null ? undefined : value), schema.optional());

export const orElse = <T extends z.ZodType>(schema: T, fallback: z.input<T>) =>
  z.preprocess((value) => (value === "" || value === null || value === undefined ? fallback : value), schema);

export const section = <T extends z.ZodRawShape>(shape: T) =>
  z.preprocess((value) => value ?? {}, z.strictObject(shape));

export const text = z.string().trim().min(1);

export const flag = z.preprocess(
  (value) => String(value).trim(),
  z.stringbool({ error: "must be true or false" }),
);

export const whole = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

export const topic = text.max(1000).regex(/^[^+#\p{C}]+$/u, "must be one MQTT topic, without + or #");
