/**
 * Waits with an animation of nothing, which needs no timer and can be hurried like any other.
 * The time is its delay: for its duration, a browser would run every frame.
 */
export function afterDelay(element: Element, ms: number, then: () => void): void {
  element.animate(null, { delay: ms }).onfinish = then;
}
