import init, { degreeChances, distribution, type NotationOptions } from "dicewright";
import { expose } from "../../workers/expose.js";

const api = {
  odds: ({ notation, options }: { notation: string; options: NotationOptions }) => ({
    notation,
    distribution: distribution(notation, options),
    degrees: degreeChances(notation, options),
  }),
};

export type OddsApi = typeof api;

/** All that the page shows of one notation. */
export type Odds = ReturnType<OddsApi["odds"]>;

expose(api, init);
