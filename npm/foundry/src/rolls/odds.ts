import { type Distribution, distribution, normalize } from "dicewright";
import { formatNumber } from "dicewright/view";
import { ready } from "../engine.js";
import { flagsWith } from "../flags.js";
import { inOwnLanguage, say } from "../words.js";
import { readingOptions } from "./notation.js";
import { type PostOptions, post, speakerOf, summaryContent } from "./post.js";

/** Posts the exact odds of a notation, in the user's current roll mode. No die is rolled. */
export async function postOdds(notation: string, options: PostOptions = {}): Promise<Distribution> {
  await ready;
  const reading = readingOptions(notation, speakerOf(options), options.dialect);
  const odds = distribution(notation, reading);
  const number = (value: number) => formatNumber(value, inOwnLanguage());
  const content = summaryContent(say("odds.title", { notation }), [
    say("odds.mean", { value: number(odds.mean) }),
    say("odds.range", { min: number(odds.min ?? -Infinity), max: number(odds.max ?? Infinity) }),
  ]);
  // With the speaker's data filled in, so that the chart stays as it was posted.
  const flags = flagsWith({ odds: { notation: normalize(notation, reading), dialect: reading.dialect } });
  await post({ content, flags }, options);
  return odds;
}
