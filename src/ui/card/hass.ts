/** The little of Home Assistant's frontend that the card uses. */
interface StateObject {
  readonly entity_id: string;
  readonly state: string;
  readonly attributes: { readonly friendly_name?: string };
}

export interface Hass {
  readonly states: Readonly<Record<string, StateObject | undefined>>;
  readonly locale: { readonly language: string };
  readonly auth: {
    readonly accessToken: string;
    readonly expired: boolean;
    refreshAccessToken(): Promise<void>;
  };
  callWS<T>(message: { type: string; [key: string]: unknown }): Promise<T>;
  formatEntityState(entity: StateObject, state?: string): string;
}
