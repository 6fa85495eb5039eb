// `popstar/inline`: the element and the engine, which the build puts in one file with all they load.
export * from "./engine.ts";
export { init } from "./engine.ts";
export * from "./pop-star.ts";
