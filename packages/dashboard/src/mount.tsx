import "./styles/base.css";
import "./styles/components.css";
import "./styles/shell.css";
import { render } from "preact";
import { takeTokenFromLink } from "./api.js";
import { App } from "./shell/app.js";
import type { View } from "./view.js";

/** The whole of a view's entry file. */
export function mount(view: View): void {
  // Pasting a new link into an open tab changes only the fragment, and loads nothing.
  addEventListener("hashchange", () => void takeTokenFromLink());
  void takeTokenFromLink().then(() => render(<App view={view} />, document.body));
}
