// The tags' types for the DOM, for JSX and for Vue's templates. A project without React or Vue ignores their part.
import type { LitElement } from "lit";
import type { DwEventMap } from "./base/events.js";
import type { DwDie } from "./die/element.js";
import type { DwNotation } from "./notation/element.js";
import type { DwOdds } from "./odds/element.js";
import type { DwRoll } from "./roll/element.js";
import type { DwSheet } from "./sheet/element.js";
import type { DwTriggers } from "./triggers/element.js";

/** Each tag's class. */
export interface DwElements {
  "dw-die": DwDie;
  "dw-notation": DwNotation;
  "dw-odds": DwOdds;
  "dw-roll": DwRoll;
  "dw-sheet": DwSheet;
  "dw-triggers": DwTriggers;
}

/** The properties that a tag adds to those of any element. */
export type DwProps<Tag extends keyof DwElements> = Partial<Omit<DwElements[Tag], keyof LitElement>>;

/** The tags for any JSX's `IntrinsicElements`, given the props that all its elements take. */
export type DwTags<Common> = { [Tag in keyof DwElements]: Common & DwProps<Tag> };

/** React's own props are reached through its `span`, as naming them would be an error where React is missing. */
type ReactTags<Native> = {
  [Tag in keyof DwElements]: Omit<Native[keyof Native & "span"], "ref"> &
    DwProps<Tag> & { [Name in keyof DwEventMap as `on${Name}`]?: (event: DwEventMap[Name]) => void } & {
      ref?: { current: DwElements[Tag] | null } | ((element: DwElements[Tag] | null) => void);
    };
};

type VueTags = { [Tag in keyof DwElements]: new () => { $props: DwProps<Tag> } };

declare global {
  interface HTMLElementTagNameMap extends DwElements {}
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "dw-die": ReactTags<this>["dw-die"];
      "dw-notation": ReactTags<this>["dw-notation"];
      "dw-odds": ReactTags<this>["dw-odds"];
      "dw-roll": ReactTags<this>["dw-roll"];
      "dw-sheet": ReactTags<this>["dw-sheet"];
      "dw-triggers": ReactTags<this>["dw-triggers"];
    }
  }
}

declare module "vue" {
  interface GlobalComponents extends VueTags {}
}
