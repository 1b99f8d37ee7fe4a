import { abbreviates, isKeyword, isText, type Token, tokenize, unquote } from "./tokenize.js";

const MASK = '"***"';

interface Secret {
  start: number;
  source: string;
}

function secretsOf(tokens: readonly Token[], line: string): Secret[] {
  const secrets: Secret[] = [];
  const login = tokens.findIndex((token) => isKeyword(token, "Login"));
  if (login >= 0) {
    const operands = /^( *(?:"[^"]*"|[^ ";]+) *)("[^"]*"?|[^ ;]+)/;
    const end = (tokens[login]?.start ?? 0) + (tokens[login]?.source.length ?? 0);
    const [, user = "", password] = operands.exec(line.slice(end)) ?? [];
    if (password && tokens.length > login + 2) secrets.push({ start: end + user.length, source: password });
  }
  const namesUser = tokens.some((token) => isKeyword(token, "User"));
  for (const token of tokens) {
    if (token.type !== "option" || !token.value) continue;
    const start = token.start + token.source.length - token.value.length;
    const isPassword = token.name === "pw" || (abbreviates(token, "password") && (namesUser || token.name.length > 2));
    if (isPassword) secrets.push({ start, source: token.value });
    else if (isText(token.value) && /^c|command/.test(token.name)) {
      secrets.push(...findSecrets(unquote(token.value)).map((inner) => ({ ...inner, start: start + 1 + inner.start })));
    }
  }
  return secrets;
}

const findSecrets = (line: string): Secret[] => tokenize(line).flatMap((tokens) => secretsOf(tokens, line));

/** Hides the passwords of `Login` and `/password=`, and nothing else that a person should see before approving. */
export function maskPasswords(line: string): string {
  const secrets = findSecrets(line).sort((a, b) => b.start - a.start);
  return secrets.reduce(
    (masked, { start, source }) => masked.slice(0, start) + MASK + masked.slice(start + source.length),
    line,
  );
}
