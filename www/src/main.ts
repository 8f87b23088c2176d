import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import init from "dicewright";
import { header } from "./shell/header.js";
import { notices, notify } from "./shell/notices.js";
import { startRouter } from "./shell/router.js";
import { restore } from "./state/store.js";
import { h } from "./ui/dom.js";
import { toDiagnostic } from "./ui/problems.js";

restore(notify);
const main = h("main");
const footer = h("footer", {}, "Everything here runs in your browser. Nothing that you type or load leaves it.");
document.body.append(header(), notices, main, footer);
init().then(
  () => startRouter(main),
  (error) => notify(`The page could not start. ${toDiagnostic(error).message}`),
);
