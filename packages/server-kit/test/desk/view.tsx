import { mount } from "@cuewire/dashboard";

mount({ tabs: [{ label: "Desk", Content: () => <p>A desk for tests.</p> }] });
