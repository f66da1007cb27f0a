/** An item's route in the API, without the leading /api. */
export const itemRoute = (name: string) => `/studio/items/${encodeURIComponent(name)}`;

/** The address of an item's page in the studio. */
export const itemPage = (name: string) => `/studio/${encodeURIComponent(name)}`;
