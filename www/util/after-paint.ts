import { yieldToEventLoop } from "./event-loop.ts";

/** Resolves once the next frame has been handed to the screen. */
export async function afterPaint(element: Element): Promise<void> {
  // An animation of no length ends as the next frame begins.
  await new Promise((resolve) => {
    element.animate(null, 0).onfinish = resolve;
  });
  await yieldToEventLoop();
}
