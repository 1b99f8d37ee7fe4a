import { app } from "@cuewire/config";

export default app(["src/main.ts"], "src/view/main.tsx");
