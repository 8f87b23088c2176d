// What the notation's inputs mean as they stand.
import { attempt } from "../lib/outcome.js";
import type { NotationRoll } from "../state/schema.js";
import { pick } from "../state/store.js";
import { memo } from "../ui/memo.js";
import { statementsOf } from "./macro.js";
import { optionsOf } from "./results.js";

export const READING = ["notation", "dialect", "variables", "answers"] as const;

const read = memo((inputs: Pick<NotationRoll, (typeof READING)[number]>) =>
  attempt(() => {
    const options = optionsOf(inputs);
    return { options, statements: statementsOf(inputs.notation, options) };
  }),
);

/** The options and the macro's rolls, or what is wrong with the variables. */
export const currentReading = () => read(pick(READING));
