import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/problems.css";
import "./styles/work.css";
import "dicewright/elements";
import { page } from "./shell/page.js";
import { startRouter } from "./shell/router.js";
import { drawWith } from "./ui/redraw.js";

startRouter();
drawWith(page);
