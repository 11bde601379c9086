/** The phones that can be notified, and whose they are. */

import { z } from "zod";
import type { Session } from "../../links/home-assistant.ts";
import type { Requester } from "../../model/roles.ts";
import { phone } from "../../operations/schemas.ts";

/**
 * A phone's notify action is named by Home Assistant's own `slugify`, so Home Assistant is asked to work it out.
 * Registering a phone adds its tracker to the person of the user who did it.
 */
const TEMPLATE = `
  {% set found = namespace(phones=[]) %}
  {% for device in integration_entities('mobile_app') | map('device_id') | select | unique %}
    {% set found.user = none %}
    {% for person in states.person if person.attributes.get('device_trackers', []) | select('in', device_entities(device)) | list %}
      {% set found.user = person.attributes.get('user_id') %}
    {% endfor %}
    {% set name = device_attr(device, 'name') %}
    {% set found.phones = found.phones + [{'id': ('mobile_app_' ~ name) | slugify, 'name': name, 'user': found.user}] %}
  {% endfor %}
  {{ found.phones | to_json }}`;

export type Phone = z.infer<typeof phone>;

export const listPhones = async (session: Session): Promise<Phone[]> =>
  z.array(phone).parse(await session.post("template", { template: TEMPLATE }));

export const phonesOf = (person: Requester, all: readonly Phone[]): readonly string[] =>
  person.phones ?? all.filter(({ user }) => user === person.user).map(({ id }) => id);

/** Android's app reads HTML in a notification. */
export const asPlain = (text: string): string => text.replaceAll("<", "‹");

/** Has a notification delivered at once, and shown through a focus mode. */
export const URGENT = { ttl: 0, priority: "high", push: { "interruption-level": "time-sensitive" } };

/** A script that the user runs has their user id too, but is local, or has a parent. */
const tapSchema = z.object({
  origin: z.literal("REMOTE"),
  data: z.object({ action: z.string() }),
  context: z.object({ user_id: z.string(), parent_id: z.null() }),
});

export interface Tap {
  readonly action: string;
  readonly user: string;
}

/** Hears the buttons of notifications. Any user can fire such an event, so `action` must be a secret of that user's. */
export const onTaps = (session: Session, hear: (tap: Tap) => unknown) =>
  session.subscribe({ type: "subscribe_events", event_type: "mobile_app_notification_action" }, (event) => {
    const tap = tapSchema.safeParse(event).data;
    if (tap) hear({ action: tap.data.action, user: tap.context.user_id });
  });
