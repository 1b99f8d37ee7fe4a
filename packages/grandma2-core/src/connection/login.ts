import { LinkError } from "@cuewire/link";
import { CallError } from "@cuewire/safety-core";
import type { Framing, Handshake, Piece } from "@cuewire/telnet";
import { parseReply } from "../replies/parse.js";
import { describePopup } from "./errors.js";
import { ReplyFrame } from "./framing.js";

export interface Login {
  user: string;
  password: string;
}

const DISABLED = /remote commandline disabled/i;
const ENABLE_TELNET = "At the desk, set Setup > Console > Global Settings > Telnet to Login Enabled.";

const refusal = (code: string, message: string): CallError => new CallError(code, message, { unavailable: true });

/** Reads the banner and logs in. Resolves to the prompt that followed. */
export async function logIn(opening: Handshake, address: string, { user, password }: Login): Promise<string> {
  // The console has no escape for these, so the rest of the password could run as a command.
  if (/[";$\p{Cc}]/u.test(user + password)) {
    throw refusal("bad_login", 'A user name or password that holds ", ; or $ cannot be sent to the console.');
  }
  await readBanner(opening, address);

  const frame = new ReplyFrame();
  await opening.send(`Login "${user}" "${password}"`, { frame: frame.frame });
  const reply = parseReply("Login", frame.lines, frame.prompt === undefined);
  if (reply.popup) {
    throw refusal("popup_at_desk", `The console is asking ${describePopup(reply.popup)}. Answer that at the desk.`);
  }
  // The banner claims a guest login that is not one, so only this line, with this name, counts.
  const welcome = `logged in as user '${user.toLowerCase()}'`;
  if (reply.status === "ok" && reply.lines?.some((line) => line.toLowerCase().includes(welcome))) {
    return frame.prompt ?? "";
  }
  throw refusal(
    "login_failed",
    `${address} refused the login as "${user}". Both the name and the password are case-sensitive, and users belong to the loaded show.`,
  );
}

/** The banner's second prompt can come after `Login` has gone out; it is then passed over as unsolicited. */
async function readBanner(opening: Handshake, address: string): Promise<void> {
  let disabled = false;
  const frame = (piece: Piece): Framing => {
    disabled ||= DISABLED.test(piece.bytes.toString());
    return disabled || piece.kind === "prompt" ? "done" : "more";
  };
  try {
    await opening.expect({ frame });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const hint =
      error.code === "connection_lost"
        ? `${address} hung up before its prompt, as a grandMA2 does when Telnet is disabled. ${ENABLE_TELNET}`
        : `${address} took the connection but showed no grandMA2 prompt. Its command line is on port 30000.`;
    throw new LinkError(error.code, "not_sent", hint, { cause: error });
  }
  if (disabled) throw refusal("telnet_disabled", `Telnet is disabled on ${address}. ${ENABLE_TELNET}`);
}
