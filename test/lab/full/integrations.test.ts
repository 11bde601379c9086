/** The integrations whose counterparts are too large or too slow for CI. */
import { testIntegrations } from "../integrations/suite.ts";

await testIntegrations({ full: true });
