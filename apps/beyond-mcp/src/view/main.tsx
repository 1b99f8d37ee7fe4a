import { mount } from "@cuewire/dashboard";

mount({ tabs: [] });
