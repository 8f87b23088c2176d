const decimal = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const scientific = new Intl.NumberFormat("en", { notation: "scientific", maximumFractionDigits: 2 });

/** A number for reading: two decimals at most, and a true minus sign. */
export function numeral(value: number): string {
  const size = Math.abs(value);
  const isExtreme = size >= 1e12 || (size > 0 && size < 0.01);
  return (isExtreme ? scientific : decimal).format(value || 0).replaceAll("-", "−");
}

/** A probability as a percentage. Only the impossible reads 0%, and only the certain 100%. */
export function percent(probability: number): string {
  if (probability > 0 && probability < 0.0001) return "<0.01%";
  if (probability > 0.9999 && probability < 1 - 1e-12) return ">99.99%";
  return `${decimal.format(probability * 100)}%`;
}

/** "1 file", "2 files". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${Math.abs(count) === 1 ? one : many}`;
}
