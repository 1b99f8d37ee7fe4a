/** The servers that share a home folder and a venue file, by their section of it. */
export const SERVERS = {
  beyond: "beyond-mcp",
  grandma2: "grandma2-mcp",
  qsys: "qsys-mcp",
  zeros: "zeros-mcp",
} as const;

/** Each has its own, so that all four dashboards can run at once. */
export const DASHBOARD_PORTS: Readonly<Record<string, number>> = {
  grandma2: 8092,
  zeros: 8093,
  beyond: 8094,
  qsys: 8095,
};

/** For a page that shows every server's requests and records. */
export const CONSOLE_NAMES: Readonly<Record<string, string>> = {
  beyond: "BEYOND",
  grandma2: "grandMA2",
  qsys: "Q-SYS",
  zeros: "ZerOS",
};
