import { library } from "@cuewire/config";

export default library(["src/index.ts", "src/plans.ts", "src/playbooks/index.ts"]);
