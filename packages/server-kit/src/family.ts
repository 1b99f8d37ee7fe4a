/** The servers that share a home folder and a venue file, by their section of it. */
export const SERVERS = {
  beyond: "beyond-mcp",
  grandma2: "grandma2-mcp",
  qsys: "qsys-mcp",
  zeros: "zeros-mcp",
} as const;
