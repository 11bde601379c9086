/** The command line. Each command loads its own code, so that `why` does not wait for a broker's. */
import { setFlagsFromString } from "node:v8";
import { Argument, Command, Option } from "commander";
import { readVersion } from "../config/bundled.ts";

/**
 * Left alone, V8 sizes its heap for the machine, and the hub takes half as much memory again. Its optimising compilers
 * take 13 MB to make a command 1.5 ms sooner, which nobody notices.
 */
const SMALL_HEAP = ["--semi-space-growth-factor=1", "--optimize-for-size", "--no-maglev", "--no-opt"];

export const program = new Command("attest-hub")
  .description("Verified commands for Home Assistant: done means done.")
  .version(readVersion())
  .showHelpAfterError();

const optionsFile = () => new Option("--options <file>", "the options, as YAML or JSON");
const dataFolder = () => new Option("--data <dir>", "the folder of the ledger").default("data");

/** A command that talks to a running hub. */
const client = (name: string) =>
  program
    .command(name)
    .addOption(new Option("--url <url>", "the hub").env("ATTEST_HUB_URL").default("http://127.0.0.1:8099"))
    .addOption(new Option("--token <token>", "your token").env("ATTEST_HUB_TOKEN"))
    .option("--json", "print the hub's answer as JSON");

program
  .command("serve")
  .description("run the hub")
  .addOption(optionsFile())
  .addOption(dataFolder())
  .addOption(
    new Option("--user <uid[:gid]>", "as root: read the options, then become this user").env(
      "ATTEST_HUB_USER",
    ),
  )
  .action(async (flags) => {
    for (const flag of SMALL_HEAP) setFlagsFromString(flag);
    await (await import("./serve.ts")).serve(flags);
  });

program
  .command("demo")
  .description("run the hub with a practice house, on loopback")
  .action(async () => (await import("./demo.ts")).demo());

program
  .command("doctor")
  .description("check each connection, and say how to mend it")
  .addOption(optionsFile())
  .addOption(dataFolder())
  .action(async (flags) => (await import("./doctor.ts")).doctor(flags));

program
  .command("backup")
  .description("make the data folder safe to copy while the hub runs")
  .addArgument(new Argument("<step>", "begin before the copy, and end after it").choices(["begin", "end"]))
  .addOption(dataFolder())
  .action(async (step, flags) => (await import("./backup.ts")).backup(step, flags));

const ledger = program.command("ledger").description("work with the ledger");

ledger
  .command("verify")
  .description("check the chain, and name the first bad entry")
  .addOption(dataFolder())
  .option("--head <number:hash>", "a head that the hub published, which the chain must hold")
  .action(async (flags) => (await import("./verify.ts")).verify(flags));

ledger
  .command("replay")
  .description("run recorded commands again with no device touched; exits with 2 if anything differs")
  .addOption(dataFolder())
  .option("--from <entry or time>", "where to begin, such as 1200 or 2030-01-31T18:30")
  .option("--to <entry or time>", "where to end")
  .addOption(
    new Option("--receipt <id>", "only this receipt").conflicts(["from", "to", "framework", "machine"]),
  )
  .option("--policy <file>", "an edited copy of household.json: what would have happened?")
  .option("--framework <name>", "judge the stored verdicts again, by this framework")
  .option("--machine <file>", "or by a machine of your own, as JSON")
  .option("--machines <folder>", "where your own frameworks are, if not under the data folder")
  .option("--json", "print the result as JSON")
  .action(async (flags) => (await import("./replay.ts")).replayCommand(flags));

program
  .command("arbitrate")
  .description("judge a case of conflicting evidence and print the trace; touches no hub")
  .argument("<case>", "the case, as JSON")
  .option("--framework <name>", "consensus, nyaya, kripke, hybrid, hybrid-sequential or bayesian")
  .option("--machine <file>", "a machine of your own, as JSON")
  .action(async (file, flags) => (await import("./arbitrate.ts")).arbitrate(file, flags));

client("devices")
  .description("list the devices, with their states and commands")
  .action(async (flags) => (await import("./client.ts")).devices(flags));

client("actuate")
  .description(
    "send a command and wait for its receipt; exits with 0 if it is verified, and 2 if its goal waits",
  )
  .argument("<device>", "such as light.kitchen")
  .argument("<command>", "such as turn_on")
  .argument("[params...]", "such as brightness=128")
  .option("--within <seconds>", "keep trying for this long")
  .option("--after <seconds>", "start later")
  .option("--at <time>", "or at this time, such as 2030-01-31T18:30:00+01:00")
  .option("--for <seconds>", "end it after this long")
  .option("--until <time>", "or at this time")
  .option("--then <command and params...>", "end it with this, such as turn_on brightness=10")
  .option("--hold", "until then, undo what automations do")
  .action(async (device, command, params, flags) =>
    (await import("./client.ts")).actuate(device, command, params, flags),
  );

client("goals")
  .description("list the open goals")
  .option("--cancel <id>", "cancel this one first, and leave its device as it is")
  .action(async (flags) => (await import("./client.ts")).goals(flags));

client("why")
  .description("say what brought a device to its state, or show the chain of causes behind a receipt")
  .argument("<id>", "a device's id, or a receipt's")
  .option("--not <state>", "say why the device did not get to this state")
  .action(async (id, flags) => (await import("./client.ts")).why(id, flags));

client("report")
  .description("say what the hub has put right, what fails, and what to do next")
  .action(async (flags) => (await import("./report.ts")).report(flags));

client("export")
  .description("write history and beliefs as one file, and say what was left out")
  .option("-o, --output <file>", "where to; left out, standard output")
  .option("--csv", "write receipts for a spreadsheet instead")
  .addOption(
    new Option("--separator <name>", "with --csv: what parts the cells").choices(["comma", "semicolon"]),
  )
  .option("--imported", "with --csv: the imported receipts")
  .action(async (flags) => (await import("./transfer.ts")).exportTo(flags));

client("import")
  .description("take in another hub's export, which carries no authority, and say what was left out")
  .argument("<file>", "the export")
  .action(async (file, flags) => (await import("./transfer.ts")).importFrom(file, flags));
