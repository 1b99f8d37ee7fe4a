import { createSocket } from "node:dgram";
import { once } from "node:events";

/** A loopback UDP port that was free a moment ago, for a simulator's output that a listener will bind later. */
export async function freeUdpPort(): Promise<number> {
  const socket = createSocket("udp4");
  await once(socket.bind(0, "127.0.0.1"), "listening");
  const { port } = socket.address();
  await once(socket.close(), "close");
  return port;
}
