import { type Context, confirmation } from "../desk.js";
import { fail } from "../errors.js";
import { pool } from "../show.js";
import { firstText, type Statement } from "../syntax.js";
import { anyone, each, type Verbs } from "./verb.js";

function login({ desk, seat, print }: Context, { tokens: [, name, password] }: Statement): void {
  const user = pool(desk.show, "User").children.find((each) => each.name === name?.text);
  if (!user || (user.properties.Password ?? "") !== (password?.text ?? "")) fail(72);
  Object.assign(seat, { user: user.name, place: [] });
  print(`Logged in as User '${user.name}'`);
}

function logout({ seat }: Context): void {
  seat.user = undefined;
}

/** No Lua runs here. Only the plainest calls of `gma.feedback` and `gma.cmd` are picked out of the text. */
function lua(context: Context, statement: Statement): void {
  for (const [, call, text = ""] of (firstText(statement) ?? fail(1)).matchAll(/gma\.(feedback|cmd)\('([^']*)'\)/g)) {
    if (call === "cmd") context.runStored("Macro", text);
    else context.printLater(text);
  }
}

function shutDown({ desk, ask }: Context, { verb }: Statement): void {
  const hangUpOnAll = (): void => {
    for (const seat of desk.seats) seat.hangUp();
  };
  ask(confirmation(`${verb} the station ?`, hangUpOnAll));
}

export const systemVerbs: Verbs = {
  Login: anyone(login),
  Logout: anyone(logout),
  Exit: anyone(({ seat }) => seat.hangUp()),
  Lua: { rights: "Program", run: lua },
  ReloadPlugins: { rights: "Program", run: ({ ask }) => ask(confirmation("Reload plugin engine ?", () => undefined)) },
  ...each("Reboot Restart Shutdown", { rights: "Setup", run: shutDown }),
  // Accepted, with no effect that could be read back over Telnet.
  ...each(
    "Alert Chat Message MidiControl MidiNote MidiProgram Help CmdHelp NetworkInfo Escape",
    anyone(() => undefined),
  ),
  ...each("Record SelectDrive RdmAutomatch RdmAutopatch RdmSetpatch RdmSetParameter RdmUnmatch", {
    rights: "Program",
    run: () => undefined,
  }),
};
