import type { Socket } from "node:net";
import { LinkError } from "./errors.js";

export const formatAddress = (host: string, port: number): string =>
  host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;

/** Connects the socket, or rejects with a `not_sent` error that says why it could not. */
export function dial(socket: Socket, host: string, port: number, timeoutMs: number): Promise<void> {
  const address = formatAddress(host, port);
  return new Promise((resolve, reject) => {
    const settle = (error?: LinkError): void => {
      clearTimeout(timer);
      socket.off("error", onError).off("close", onClose);
      if (error) reject(error);
      else resolve();
    };
    const onError = (cause: NodeJS.ErrnoException): void =>
      settle(
        cause.code === "ECONNREFUSED"
          ? new LinkError("connection_refused", "not_sent", `Nothing is listening at ${address}.`, { cause })
          : new LinkError("unreachable", "not_sent", `Cannot reach ${address} (${cause.code ?? cause.message}).`, {
              cause,
            }),
      );
    const onClose = (): void =>
      settle(new LinkError("not_connected", "not_sent", `Connecting to ${address} was abandoned.`));
    const timer = setTimeout(
      () => settle(new LinkError("connect_timeout", "not_sent", `${address} did not answer within ${timeoutMs} ms.`)),
      timeoutMs,
    );
    socket.on("error", onError).on("close", onClose);
    socket.connect({ host, port }, () => settle());
  });
}
