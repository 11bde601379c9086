export interface Incident {
  /** Its device's id, or its gateway's. */
  readonly id: string;
  readonly since: string;
  /** The devices that have not worked since, each with the receipt of its failure. */
  readonly devices: readonly {
    readonly device: string;
    readonly name: string;
    readonly receipt: string;
    readonly reason: string | null;
    readonly message: string;
  }[];
  /** It was announced, so its recovery is too. */
  readonly told: boolean;
}

export interface Notice {
  readonly event: "opened" | "recovered" | "dismissed";
  readonly incident: Incident;
}
