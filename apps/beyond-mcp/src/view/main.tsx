import "./view.css";
import { mount } from "@cuewire/dashboard";
import { LASER_PROBE, StopButton } from "./laser.js";
import { Script } from "./script.js";

mount({ probe: LASER_PROBE, Controls: StopButton, tabs: [{ label: "Script", Content: Script }] });
