packages:
  - apps/*
  - packages/*
  - tooling/*

allowBuilds:
  esbuild: false

catalog:
  "@modelcontextprotocol/sdk": 1.32.3
  commander: ^14.0.3
  minisearch: ^7.2.0
  zod: ^4.6.7

# An install with no terminal would otherwise abort when the store has moved.
confirmModulesPurge: false
