/** What an owner has set for one device. Each change names only that device and that setting, so none undoes another. */
import type { NetworkOverview } from "../../../features/discovery/index.ts";
import { RISKS, type Risk, type RiskRule } from "../../../model/household.ts";
import type { Wording } from "../../parts/errors.ts";
import { pathOf } from "../../parts/tap.ts";
import type { Screen } from "../../screen.ts";
import { fetched } from "../page.ts";
import type { Importance } from "../settings/alerts.ts";
import { mayLower } from "../settings/risk.ts";
import type { Watching } from "../settings/watching.ts";

export type Pair = Watching["suggestions" | "witnesses"][number];
export type Setup = ReturnType<typeof createSetup>;
export type Settings = NonNullable<Setup["data"]["value"]>;

export function createSetup(screen: Screen, id: string) {
  const { house } = screen;
  const isIts = ({ device }: { device: string }) => device === id;
  const get = <T>(path: string) => house.call<T>(`GET ${path}`);

  const data = fetched(screen, async () => {
    const [watching, importance, limits, policy, network, autoRetry] = await Promise.all([
      get<Watching>("watching"),
      get<Importance>("important"),
      get<{ device: string; seconds: number }[]>("longest-on"),
      get<{ risks: RiskRule[] }>("policy"),
      get<NetworkOverview>("network"),
      get<{ enabled: boolean; excepted_with_others: boolean }>(pathOf(id, "auto-retry")),
      // Its risks and its evidence follow from these.
      house.refreshDevice(id),
    ]);
    return {
      autoRetry,
      isImportant: importance.devices.find(isIts)?.important ?? false,
      seemsImportant: importance.suggestions.find(isIts)?.reason,
      longestOn: limits.find(isIts)?.seconds,
      witness: watching.witnesses.find(isIts),
      suggestedWitness: watching.suggestions.find(isIts),
      mute: watching.hushes.find(isIts),
      rules: policy.risks.filter(isIts),
      hasEcho: network.echoes.find(isIts)?.echoes ?? false,
    };
  });

  /** Without a body, the setting is taken away. */
  const set = (part: string, body?: object, wording?: Wording) =>
    data.change(`${body ? "PUT" : "DELETE"} ${pathOf(id, part)}`, body, wording);

  return {
    data,
    set,
    /** Without a risk, it goes back to that of its kind. Whatever may take an approval away is asked about first. */
    async classify(risk?: Risk): Promise<boolean> {
      const { name = id, risks = {} } = house.devices.get(id) ?? {};
      const rules = data.value?.rules ?? [];
      const isLowered = risk
        ? Object.values(risks).some((now) => RISKS.indexOf(now) > RISKS.indexOf(risk))
        : rules.some((rule) => rule.risk !== "routine");
      if (isLowered && !(await mayLower(screen, name, risk ?? "usual"))) return false;
      if (risk) return data.change("POST policy/risks", { device: id, risk });
      // Dropping a rule for the whole device can drop older ones with it, so those go first.
      for (const rule of rules) if (!(await data.change(`DELETE policy/risks/${rule.id}`))) return false;
      return true;
    },
  };
}
