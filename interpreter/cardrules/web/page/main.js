// The address chooses the screen. It is all after the `#`, so a table's code stays out of a proxy's log.

import { show } from "./screen.js";
import { home } from "./screens/home.js";
import { setUp } from "./screens/set-up.js";
import { workshop } from "./screens/workshop.js";
import { table } from "./table/table.js";

function route() {
  const [screen, ...rest] = location.hash.slice(1).split("/");
  const name = rest.join("/");
  document.title = "cardrules";
  if (screen === "table" && name) show(() => table(name));
  else if (screen === "game" && name) show(() => setUp(name, false));
  else if (screen === "own" && name) show(() => setUp(name, true));
  else if (screen === "workshop") show(workshop);
  else show(home);
}

addEventListener("hashchange", route);
route();
