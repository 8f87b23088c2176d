// Adds up a roll's terms as Foundry does, trusting no total that the JSON states.

function termTotal(term) {
  if (term.results)
    return term.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  if (term.class === "ParentheticalTerm") return foundryTotal(term.roll);
  if (term.class === "FunctionTerm") return Math[term.fn](...term.rolls.map(foundryTotal));
  return term.number;
}

export function foundryTotal({ terms }) {
  let sum = 0;
  let product = termTotal(terms[0]);
  for (let index = 1; index < terms.length; index += 2) {
    const { operator } = terms[index];
    const value = termTotal(terms[index + 1]);
    if (operator === "+" || operator === "-") sum += product;
    product = { "+": value, "-": -value, "*": product * value, "/": product / value, "%": product % value }[operator];
  }
  return sum + product;
}
