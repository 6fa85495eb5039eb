// The browser scrolls the map by touch. This adds a mouse's drag and wheel, and keeps the place.

/** A mouse that has moved so far, in CSS pixels, is dragging and not clicking. */
const DRAG_FROM = 6;

/** The middle of the view, as a share of the way from the map's start to its end. */
export interface Viewpoint {
  share: number;
}

/** The map runs upwards on a tall screen, and to the right on a wide one. */
export function isSideways(scroller: HTMLElement): boolean {
  return scroller.scrollWidth > scroller.clientWidth;
}

/** Scrolls the map alone, where `scrollIntoView` would move the page around the game too. */
export function panTo(scroller: HTMLElement, share: number, behavior?: ScrollBehavior): void {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = scroller;
  const left = share * scrollWidth - clientWidth / 2;
  scroller.scrollTo({ left, top: (1 - share) * scrollHeight - clientHeight / 2, behavior });
}

function shareInView(scroller: HTMLElement): number {
  return isSideways(scroller)
    ? (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth
    : 1 - (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight;
}

/** Has `scroller` show `viewpoint` whenever it is laid out anew, and keeps that up to date. */
export function holdViewpoint(
  scroller: HTMLElement,
  viewpoint: Viewpoint,
  onMove: () => void,
): void {
  const size = (): string => `${scroller.clientWidth} ${scroller.clientHeight}`;
  let laidOutAt = "";
  const observer = new ResizeObserver(() => {
    laidOutAt = size();
    if (scroller.isConnected) panTo(scroller, viewpoint.share);
    else observer.disconnect();
  });
  observer.observe(scroller);
  scroller.addEventListener("scroll", () => {
    // A turned phone scrolls the map by itself, before the observer hears of it.
    if (!scroller.isConnected || size() !== laidOutAt) return;
    viewpoint.share = shareInView(scroller);
    onMove();
  });
}

export function panByMouse(scroller: HTMLElement): void {
  let grip: { down: PointerEvent; left: number; top: number } | undefined;
  scroller.addEventListener("pointerdown", (down) => {
    const { scrollLeft: left, scrollTop: top } = scroller;
    grip = down.pointerType === "mouse" ? { down, left, top } : undefined;
  });
  scroller.addEventListener("pointermove", ({ buttons, clientX, clientY, pointerId }) => {
    if (buttons !== 1) grip = undefined;
    if (!grip) return;
    const [x, y] = [clientX - grip.down.clientX, clientY - grip.down.clientY];
    // The capture also takes the click away from the level on which the drag began.
    if (Math.hypot(x, y) > DRAG_FROM) scroller.setPointerCapture(pointerId);
    if (scroller.hasPointerCapture(pointerId)) scroller.scrollTo(grip.left - x, grip.top - y);
  });
  const onWheel = (event: WheelEvent): void => {
    const { deltaX, deltaY, ctrlKey } = event;
    if (ctrlKey || Math.abs(deltaX) >= Math.abs(deltaY) || !isSideways(scroller)) return;
    event.preventDefault();
    scroller.scrollBy(deltaY, 0);
  };
  scroller.addEventListener("wheel", onWheel, { passive: false });
}
