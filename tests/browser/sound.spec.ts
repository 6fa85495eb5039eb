import { build } from "vite";
import { expect, test } from "./player.ts";

/** Logs what a real listener would notice. It goes through the console, as `evaluate` counts as a gesture. */
function eavesdrop() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const ear = new AnalyserNode(this.context, { fftSize: 32768 });
      const samples = new Float32Array(ear.fftSize);
      connect.call(this, ear);
      setInterval(() => {
        ear.getFloatTimeDomainData(samples);
        if (samples.some((sample) => Math.abs(sample) > 0.1)) console.log("heard");
      }, 50);
      console.log(`opened ${navigator.userActivation.isActive ? "in" : "outside"} a gesture`);
    }
    return connect.call(this, target);
  };
  navigator.vibrate = (pattern) => console.log(`buzz ${pattern}`);
  addEventListener("pop", () => console.log("pop"));
  addEventListener("load", async () => {
    const game = document.querySelector("pop-star");
    await game.ready;
    const { x, y } = game.shadowRoot.querySelector("[part=board]").getBoundingClientRect();
    console.log(`board ${x} ${y}`);
  });
}

test.describe("on a fresh page", () => {
  test.use({ hasTouch: true });

  async function open(page, query) {
    const log = [];
    page.on("console", (message) => log.push(message.text()));
    await page.addInitScript(eavesdrop);
    await page.goto(`site/?board=1123/1233${query}`);
    await expect.poll(() => log.join()).toMatch(/board /);
    const [x, y] = log
      .find((line) => line.startsWith("board "))
      .split(" ")
      .slice(1)
      .map(Number);
    return { log, touch: () => page.touchscreen.tap(x + 20, y + 20) };
  }

  test("one real touch starts the audio, and a pop is heard and felt", async ({
    page,
    errors: _,
  }) => {
    const { log, touch } = await open(page, "");
    expect(log.join()).not.toMatch(/opened/);
    await touch();
    await expect.poll(() => log).toContain("opened in a gesture");
    await touch();
    await expect
      .poll(() => log.slice(log.indexOf("pop")))
      .toEqual(expect.arrayContaining(["pop", "heard", "buzz 12"]));
  });

  test("a muted game opens no audio at all", async ({ page, errors: _ }) => {
    const { log, touch } = await open(page, "&muted");
    await touch();
    await touch();
    await expect.poll(() => log).toContain("buzz 12");
    expect(log.join()).not.toMatch(/opened|heard/);
  });
});

async function scriptOf(name, entry) {
  const lib = { entry, name, formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib },
  });
  return output[0].code;
}

const burst = (step) => ({ kind: "burst", step });
const SOUNDS = [
  { kind: "break", piece: "stone" },
  { kind: "rocket" },
  { kind: "comet" },
  { kind: "select", stars: 2 },
  burst(0),
  burst(40),
  { kind: "sweep", step: 0 },
  { kind: "praise", rank: 4 },
  ...[1, 2, 4].map((rank) => ({ kind: "total", rank })),
  { kind: "hush" },
  { kind: "passed" },
  { kind: "bonus", perfect: true },
  { kind: "use", item: "hammer" },
  { kind: "use", item: "brush" },
  ...["land", "target", "earn", "undo", "deal", "game-over", "finished"].map((kind) => ({ kind })),
];

test("rendered offline, every sound is audible, unclipped and free of clicks", async ({ page }) => {
  await page.addScriptTag({ content: await scriptOf("synth", "www/audio/synth.ts") });
  await page.addScriptTag({ content: await scriptOf("sounds", "www/audio/sounds.ts") });
  const render = (timed) =>
    page.evaluate(async (timed) => {
      const context = new OfflineAudioContext(1, 120_000, 48_000);
      const player = new synth.Synth(context);
      for (const [seconds, sound] of timed) player.play(sounds.tonesOf(sound), 0.01 + seconds);
      const samples = (await context.startRendering()).getChannelData(0);
      let [peak, jump] = [0, 0];
      samples.forEach((sample, at) => {
        peak = Math.max(peak, Math.abs(sample));
        // A click is a break in the slope, which no tone of ours makes by itself.
        if (at > 1) jump = Math.max(jump, Math.abs(sample - 2 * samples[at - 1] + samples[at - 2]));
      });
      return { peak, jump, last: Math.abs(samples.at(-1)) };
    }, timed);

  const hundred = (gap) => Array.from({ length: 100 }, (_, step) => [step * gap, burst(step)]);
  const cases = [
    ...SOUNDS.map((sound) => [JSON.stringify(sound), [[0, sound]], 0.6]),
    ["100 pops at once", hundred(0), 0.9],
    ["a cascade of 100", hundred(0.0052), 0.9],
  ];
  for (const [name, timed, loudest] of cases) {
    const { peak, jump, last } = await render(timed);
    expect.soft(peak, name).toBeGreaterThan(0.1);
    expect.soft(peak, name).toBeLessThan(loudest);
    expect.soft(jump / peak, name).toBeLessThan(0.25);
    expect.soft(last, name).toBeLessThan(1e-6);
  }
});
