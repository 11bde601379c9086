/** `tsx tools/check-translation.ts fr` lists the phrases that are missing, extra or broken in one language. */
import { flawsOf } from "./translation-flaws.ts";

const [language = "en"] = process.argv.slice(2);
const flaws = flawsOf(language);
console.log(flaws.join("\n") || `${language} is complete.`);
process.exitCode = flaws.length > 0 ? 1 : 0;
