/** All three languages group digits alike. `Intl` is too slow for a score that rolls each frame. */
export function n(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}
