/** Home Assistant's real integrations, against simulated devices that know their true state. */
import { testIntegrations } from "./integrations/suite.ts";

await testIntegrations({ full: false });
