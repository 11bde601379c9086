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
