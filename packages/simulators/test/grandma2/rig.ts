import { once } from "node:events";
import { connect } from "node:net";
import { onTestFinished } from "vitest";
import { startGrandma2Simulator } from "../../src/grandma2/index.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours start with ESC
export const plain = (text) => text.replace(/\x1b\[\d\dm/g, "");

/** Opens a bare socket. The function that it returns gives the bytes that follow a line, to a prompt or a pop-up. */
export async function dial({ host, port }) {
  const socket = connect(port, host).setEncoding("utf8");
  socket.on("error", () => {});
  const until = async (isWhole) => {
    let text = "";
    while (!isWhole(text)) text += (await once(socket, "data"))[0];
    return text;
  };
  await until((text) => /Please login.*\[K$/s.test(text));
  return (line) => {
    socket.write(`${line}\r\n`);
    return until((text) => text.includes("\x1b[K") || text.endsWith("Cancel\n\r"));
  };
}

export async function startLoggedIn(options?) {
  const desk = await startGrandma2Simulator(options);
  onTestFinished(desk.stop);
  const ask = await dial(desk);
  await ask('Login "administrator" "admin"');
  return { desk, ask };
}
