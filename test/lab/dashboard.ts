/** A dashboard with the card, the tile and the badge beside Home Assistant's own tiles, as a sections view and as a masonry view. */
import { parse } from "yaml";
import { example } from "../support/guide.ts";

const CARD = parse(example("see-what-is-missed: Put it on a dashboard"));

const tile = (entity, ...features) => ({
  type: "tile",
  entity,
  features: features.map((type) => ({ type })),
  grid_options: { columns: features.length > 0 ? 12 : 6 },
});

const TILES = [
  ...["light.lamp_0", "switch.unplugged", "switch.decorative_lights"].map((entity) => ({
    type: "custom:attest-hub-tile",
    entity,
  })),
  tile("lock.front_door"),
  tile("cover.garage_door"),
  tile("light.ceiling_lights", "light-brightness"),
  tile("lock.kitchen_door", "lock-commands"),
  tile("cover.living_room_window", "cover-open-close"),
  tile("light.bed_light", "toggle"),
];

export async function addDashboard(lab) {
  const url_path = "the-house";
  await lab.ask({ type: "lovelace/dashboards/create", url_path, title: "House" });
  const sections = [[CARD], TILES].map((cards) => ({ type: "grid", cards }));
  const badges = [{ type: "custom:attest-hub-badge" }, { type: "entity", entity: "lock.front_door" }];
  const views = [
    { title: "Sections", path: "sections", type: "sections", max_columns: 2, sections, badges },
    {
      title: "Masonry",
      path: "masonry",
      cards: [{ ...CARD, title: "Attest Hub" }, { type: CARD.type, recent: 2 }, ...TILES],
    },
  ];
  await lab.ask({ type: "lovelace/config/save", url_path, config: { views } });
  return `/${url_path}`;
}
