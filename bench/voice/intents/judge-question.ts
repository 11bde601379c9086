/** A question must send nothing, and its reply must carry the fact that Home Assistant's own reply does. */
const VERDICTS = /^(yes|no|ja|nein)\b/i;
const NUMBER_WORDS = [
  /\b(no|none|kein\p{L}*|niemand|nobody)\b/iu,
  /\b(one|ein(e|er|es|s)?)\b/i,
  /\b(two|zwei)\b/i,
  /\b(three|drei)\b/i,
  /\b(four|vier)\b/i,
  /\b(five|fünf)\b/i,
];

const numbersIn = (text) =>
  (text.replace(/minus |−/g, "-").match(/-?\d+([.,]\d+)?/g) ?? []).map((digits) =>
    Number(digits.replace(",", ".")),
  );

/** The fact is a yes or a no, else the devices that are listed, else a number, else where someone is. */
function lacking(speech, { response, slots, fixture }) {
  const has = (text, words) => text.toLowerCase().includes(words.toLowerCase());
  const verdict = VERDICTS.exec(response)?.[0];
  if (verdict) return VERDICTS.exec(speech)?.[0].toLowerCase() === verdict.toLowerCase() ? [] : [verdict];

  const listed = slots.name
    ? []
    : fixture.entities.map(({ name }) => name).filter((name) => has(response, name));
  if (listed.length > 0) return listed.filter((name) => !has(speech, name));

  const [number] = numbersIn(response);
  if (number === undefined)
    return response
      .split(" ")
      .slice(-1)
      .filter((word) => !has(speech, word));
  return numbersIn(speech).includes(number) || NUMBER_WORDS[number]?.test(speech) ? [] : [number];
}

export function judgeQuestion(one, { orders }, { speech, understood_by }) {
  const faults = orders.map(({ route, command }) => `${route} got ${command}`);
  const lacks = one.response ? lacking(speech, one) : [];
  if (!understood_by) faults.push("it was not understood");
  else if (lacks.length > 0) faults.push(`the reply lacks ${lacks.join(", ")}, as in: ${one.response}`);
  return { faults, wrong: orders.length > 0 };
}
