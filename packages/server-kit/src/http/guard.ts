import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

export const newToken = (): string => randomBytes(24).toString("base64url");

const hash = (text: string): Buffer => createHash("sha256").update(text).digest();

export const bearerToken = ({ headers }: IncomingMessage): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];

export function hasBearerToken(request: IncomingMessage, token: string): boolean {
  const offered = bearerToken(request);
  return offered !== undefined && timingSafeEqual(hash(offered), hash(token));
}

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

export const isLoopback = (host: string): boolean => host === "localhost" || host === "::1" || host.startsWith("127.");

/**
 * Says why a request is not from where it should be. A web page can point a name of its own at this machine, so the
 * Host must be a loopback name, the address that the request came in on, or one of `otherNames`; and a request that
 * a browser made must come from that same origin.
 */
export function foreignReason(
  { headers, socket }: IncomingMessage,
  otherNames: readonly string[] = [],
): string | undefined {
  const host = headers.host?.toLowerCase() ?? "";
  const name = host.replace(/:\d+$/, "");
  const local = socket.localAddress?.replace(/^::ffff:/, "") ?? "";
  const names = [
    ...LOOPBACK_NAMES,
    isIP(local) === 6 ? `[${local}]` : local,
    ...otherNames.map((other) => other.toLowerCase()),
  ];
  if (!names.includes(name)) return "This Host is not allowed.";
  const origin = headers.origin?.toLowerCase();
  if (origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`)
    return "This Origin is not allowed.";
  return undefined;
}
