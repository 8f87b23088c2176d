// The character as the picks so far make them. Each value explains itself on a press.
import "./values.css";
import { formatNumber } from "dicewright/view";
import { html, nothing } from "lit";
import { faultsOf } from "../../lib/outcome.js";
import type { Build } from "../../state/schema.js";
import { button } from "../../ui/controls.js";
import { textField } from "../../ui/fields.js";
import { signed } from "../../ui/format.js";
import { problems } from "../../ui/problems.js";
import { redraw, reveal } from "../../ui/redraw.js";
import { askingAbout, type Contents, currentBuild, type Summary, setChoices, worker } from "./session.js";

type Figure = [label: string, path: string, value: number | null, format?: (value: number) => string];

const explanation = askingAbout(
  (question: Build & { path: string }) => worker.call("explain", question),
  ({ path }) => path,
);
let explained: string | undefined;

export function valuesPanel({ stats }: Contents, { values, steps, abilities, diagnostics, notApplied }: Summary) {
  const each = (name: string, numbers: Record<string, number | null>, format?: Figure[3]) =>
    Object.entries(numbers).map(([key, value]): Figure => [key, `${name}.${key}`, value, format]);
  const combat: Figure[] = [
    ["Hit points", "hp", values.hp],
    ["Armour class", "ac.total", values.ac.total],
    ["Touch", "ac.touch", values.ac.touch],
    ["Flat-footed", "ac.flatFooted", values.ac.flatFooted],
    ["Base attack", "bab", values.bab, signed],
    ["Initiative", "initiative", values.initiative, signed],
    ...each("saves", values.saves, signed),
    ...each("move", values.move),
  ];
  const who = steps.filter(({ id }) => ["race", "class", "alignment"].includes(id)).flatMap(({ held }) => held);
  return html`<section class="panel values" aria-label="The character">
    ${textField("Name", currentBuild().choices.name ?? "", (name) => setChoices({ name }), { placeholder: "Unnamed" })}
    <p class="who">${who.map(({ caption }) => caption).join(" · ") || "Pick a race and a class to begin."}</p>
    ${group(
      "Scores",
      stats.map(({ key }) => [key, `stats.${key}`, values.stats[key] ?? null]),
      "scores",
    )} ${group("In a fight", combat)}
    ${group(
      "Caster levels",
      each("casterLevels", values.casterLevels).filter(([, , level]) => level !== 0),
    )}
    ${group("Skills", each("skills", values.skills, signed), "listed")}
    ${abilities.length ? html`<h3>Feats and abilities</h3><p class="abilities">${abilities.join(" · ")}</p>` : nothing}
    ${notApplied.length ? html`<p class="note">Kept, but not in these figures: ${notApplied.join(", ")}.</p>` : nothing}
    ${problems(diagnostics)}
  </section>`;
}

function group(title: string, figures: Figure[], look = "") {
  if (figures.length === 0) return nothing;
  const open = figures.find(([, path]) => path === explained);
  return html`
    <h3>${title}</h3>
    <div class="figures ${look}">${figures.map(figure)}</div>
    ${open && parts(open)}
  `;
}

function figure([label, path, value, format = formatNumber]: Figure) {
  const toggle = () => {
    explained = explained === path ? undefined : path;
    redraw();
    reveal(".parts");
  };
  const caption = html`<span>${label}</span> <b>${value === null ? "?" : format(value)}</b>`;
  return button(caption, toggle, { look: "figure", isPressed: explained === path });
}

function parts([label, path]: Figure) {
  const answer = explanation({ path });
  const rows = answer.value?.parts.map(
    ({
      label: source,
      value,
      type,
      applied,
      tag,
      file,
      line,
    }) => html`<tr class=${applied ? "" : "unapplied"} title=${tag ?? nothing}>
      <th scope="row">
        ${source} <small>${[type, !applied && "does not stack", file && `${file.split("/").at(-1)}:${line}`].filter(Boolean).join(" · ")}</small>
      </th>
      <td>${value === null ? "?" : signed(value)}</td>
    </tr>`,
  );
  return html`<table class="parts" aria-label="What makes up ${label}" aria-busy=${answer.isPending}><tbody>${rows}</tbody></table>
    ${problems(faultsOf(answer))}`;
}
