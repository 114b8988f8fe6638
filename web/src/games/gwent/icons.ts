export const MARK_ICONS: Record<string, string> = {
  bleeding: "drop",
  vitality: "heart-plus",
  poison: "poison-bottle",
  lock: "padlock",
  shield: "round-shield",
  immune: "aura",
  doomed: "skull-crossed-bones",
  resilience: "anchor",
  defender: "castle",
  spying: "semi-closed-eye",
  veil: "domino-mask",
  bounty: "wanted-reward",
  rupture: "broken-heart",
  infused: "star-swirl",
  counter: "abacus",
  scenario: "open-book",
  ambush: "hood",
  reveal: "magnifying-glass",
  timer: "stopwatch",
  strengthen: "biceps",
  weaken: "broken-bone",
};

export const ROW_ICONS: Record<string, string> = { melee: "crossed-swords", ranged: "high-shot", siege: "trebuchet" };

export const TYPE_ICONS: Record<string, string> = {
  unit: "crossed-swords",
  special: "power-lightning",
  artifact: "jeweled-chalice",
  leader: "crown",
  hazard: "lightning-storm",
  boon: "sun",
  stratagem: "scroll-unfurled",
};

export const FACTION_ICONS: Record<string, string> = {
  monsters: "fangs",
  "northern-realms": "fleur-de-lys",
  scoiatael: "oak-leaf",
  skellige: "drakkar",
  nilfgaard: "sun",
  syndicate: "two-coins",
};
